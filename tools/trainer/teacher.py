"""The teacher's network, as a server for the trainer. docs/training.md explains its use.

A request is a count of positions, their board's size, and a learning rate: two 32-bit integers and a
float. Each position then has two 16-bit codes for each point, the mover's and the other side's, and
two for itself: its set of weights and its threats. A code is four line classes of four bits.

With a rate of zero, the answer is a logit for each point and one for winning, as 32-bit floats.
Otherwise the request goes on with targets in that form, negative for a point that is not on offer,
and the answer is the losses of the value and of the moves. All is in the machine's byte order.
"""

import argparse
import socket
import socketserver
import struct
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

Weights = dict[str, Tensor]

HEADER = struct.Struct("IIf")
CLASSES, DIRECTIONS, SETS, THREATS = 16, 4, 6, 81
HEAD, HIDDEN = 64, 256
USUAL_POINTS = 225
VALUE_SHARE = 2.0
MOMENTUM, DECAY = 0.95, 0.05
ADAM_RATE_SHARE = 0.25
# It plays by a running mean of its weights, which is stronger than the latest.
AVERAGING = 0.01
STEPS_A_SAVE = 200

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
PRECISION = torch.bfloat16 if ON_GPU else torch.float32
ONE, NONE = [1, 1], [0, 0]


def initial(blocks: int, channels: int) -> Weights:
    def layer(*shape: int, gain: float = 2.0) -> Tensor:
        return torch.randn(shape) * (gain / shape[-1]) ** 0.5

    trunk = layer(2 * blocks, channels, 9 * channels)
    # Each block starts by adding little, so the network needs no normalisation.
    trunk[1::2] *= 0.1
    return {
        "stem": layer(channels, 2 * DIRECTIONS * CLASSES, gain=12.0),
        "sets": torch.zeros(SETS, channels),
        "threats": torch.zeros(THREATS, channels),
        "trunk": trunk,
        "biases": torch.zeros(2 * blocks, channels),
        "head": layer(HEAD, channels, gain=1.0),
        "hidden": layer(HIDDEN, 2 * HEAD + channels, gain=1.0),
        "outputs": layer(HEAD + 1, HIDDEN, gain=0.01),
        "policy": layer(HEAD, channels, gain=1.0),
        "policy_bias": layer(HEAD, gain=0.5),
    }


class Convolution(torch.autograd.Function):
    """Three by three, with a bias, any shortcut and a rectifier. A GPU does them in one pass."""

    @staticmethod
    def forward(
        context: Any, inputs: Tensor, weight: Tensor, bias: Tensor, shortcut: Tensor | None
    ) -> Tensor:
        if not ON_GPU:
            outputs = functional.conv2d(inputs, weight, bias, padding=1)
            outputs = (outputs if shortcut is None else outputs + shortcut).relu()
        elif shortcut is None:
            outputs = torch.cudnn_convolution_relu(inputs, weight, bias, ONE, ONE, ONE, 1)
        else:
            outputs = torch.cudnn_convolution_add_relu(
                inputs, weight, shortcut, 1.0, bias, ONE, ONE, ONE, 1
            )
        context.save_for_backward(inputs, weight, outputs)
        context.has_shortcut = shortcut is not None
        return outputs

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor | None, ...]:
        inputs, weight, outputs = context.saved_tensors
        slope = torch.ops.aten.threshold_backward(slope, outputs, 0)
        slopes = torch.ops.aten.convolution_backward(
            slope, inputs, weight, [len(weight)], ONE, ONE, ONE, False, NONE, 1, [True] * 3
        )
        return (*slopes, slope if context.has_shortcut else None)


@cache
def one_hot_codes() -> Tensor:
    classes = torch.arange(1 << 16)[:, None] >> 4 * torch.arange(DIRECTIONS) & CLASSES - 1
    return functional.one_hot(classes, CLASSES).flatten(1).to(DEVICE, PRECISION)


def logits_of(weights: Weights, codes: Tensor, size: int) -> Tensor:
    """A residual network, whose policy is weighed by what it makes of the whole board."""
    codes = codes.int() & 0xFFFF
    lines = functional.embedding(codes[:, :-1], one_hot_codes()).flatten(2)
    situation = functional.embedding(codes[:, -1, 0], weights["sets"])
    situation = situation + functional.embedding(codes[:, -1, 1], weights["threats"])
    points = (lines @ weights["stem"].T).add_(situation[:, None]).relu_()

    grid = points.unflatten(1, (size, size)).permute(0, 3, 1, 2)
    kernels = weights["trunk"].unflatten(2, (3, 3, -1)).permute(0, 1, 4, 2, 3)
    layers = list(zip(kernels.unbind(), weights["biases"].unbind(), strict=True))
    for first, second in zip(layers[::2], layers[1::2], strict=True):
        grid = Convolution.apply(Convolution.apply(grid, *first, None), *second, grid)
    points = grid.permute(0, 2, 3, 1).flatten(1, 2)

    head = (points @ weights["head"].T).relu_()
    pooled = torch.cat([head.sum(1) / USUAL_POINTS, head.max(1).values, situation], 1)
    outputs = (pooled @ weights["hidden"].T).relu_() @ weights["outputs"].T
    policy = outputs[:, 1:] + weights["policy_bias"]
    moves = (points @ weights["policy"].T).relu_() @ policy[:, :, None]
    return torch.cat([moves[:, :, 0], outputs[:, :1]], 1).float()


def losses_of(logits: Tensor, targets: Tensor) -> Tensor:
    """The cross-entropies of the value and of the moves, less the least that they could be."""
    chance, moves = targets[:, -1], targets[:, :-1].clamp(min=0)
    least = -torch.xlogy(chance, chance) - torch.xlogy(1 - chance, 1 - chance)
    value = functional.binary_cross_entropy_with_logits(logits[:, -1], chance) - least.mean()
    guesses = logits[:, :-1].masked_fill(targets[:, :-1] < 0, -1e4).log_softmax(1)
    return torch.stack([value, (torch.xlogy(moves, moves) - moves * guesses).sum() / moves.sum()])


def orthogonalised(matrices: Tensor) -> Tensor:
    """Brings each wide matrix's singular values near to one, by Newton and Schulz's iteration."""
    matrices = functional.normalize(matrices.flatten(1)).view_as(matrices).to(PRECISION)
    for _ in range(5):
        square = matrices @ matrices.mT
        factor = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=3.4445)
    return matrices


class Teacher:
    def __init__(self, path: Path, blocks: int, channels: int) -> None:
        start: Weights = torch.load(path, DEVICE) if path.exists() else initial(blocks, channels)
        self.path, self.steps = path, 0
        self.mean = {name: it.to(DEVICE) for name, it in start.items()}
        self.playing = {name: it.to(PRECISION, copy=True) for name, it in self.mean.items()}
        self.latest = {name: it.clone().requires_grad_() for name, it in self.mean.items()}
        self.momentum = torch.zeros_like(self.mean["trunk"])
        others = [it for name, it in self.latest.items() if name != "trunk"]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=DECAY, fused=True)

    @torch.no_grad()
    def ask(self, codes: Tensor, size: int) -> Tensor:
        return logits_of(self.playing, codes, size)

    def learn(self, codes: Tensor, size: int, targets: Tensor, rate: float) -> Tensor:
        weights = {name: it.to(PRECISION) for name, it in self.latest.items()}
        losses = losses_of(logits_of(weights, codes, size), targets)
        torch.autograd.backward(VALUE_SHARE * losses[0] + losses[1])
        self.step(rate)
        return losses.detach()

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """The convolutions move by Muon, and the rest by Adam."""
        trunk = self.latest["trunk"]
        assert trunk.grad is not None
        self.momentum.lerp_(trunk.grad, 1 - MOMENTUM)
        stride = orthogonalised(trunk.grad.lerp(self.momentum, MOMENTUM))
        trunk.mul_(1 - rate * DECAY).sub_(stride, alpha=rate)
        self.adam.param_groups[0]["lr"] = rate * ADAM_RATE_SHARE
        self.adam.step()
        for name, latest in self.latest.items():
            latest.grad = None
            self.playing[name].copy_(self.mean[name].lerp_(latest, AVERAGING))
        self.steps += 1
        if self.steps % STEPS_A_SAVE == 0:
            torch.save(self.mean, self.path.with_suffix(".part"))
            self.path.with_suffix(".part").replace(self.path)


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, teacher: Teacher) -> None:
        super().__init__(("127.0.0.1", port), Connection)
        self.teacher = teacher
        # One thread queues all the GPU's work, while the others wait for their bytes.
        self.worker = ThreadPoolExecutor(1)


class Connection(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True
    server: Server
    request: socket.socket

    def handle(self) -> None:
        while header := self.rfile.read(HEADER.size):
            count, size, rate = HEADER.unpack(header)
            shape = (count, size * size + 1)
            batch = [self.receive((*shape, 2), torch.int16)]
            batch += [self.receive(shape, torch.float32)] if rate > 0 else []
            answer, done = self.server.worker.submit(self.start, batch, size, rate).result()
            if done is not None:
                done.synchronize()
            self.request.sendall(answer.numpy().data)

    def receive(self, shape: tuple[int, ...], kind: torch.dtype) -> Tensor:
        tensor = torch.empty(shape, dtype=kind, pin_memory=ON_GPU)
        if self.rfile.readinto(tensor.numpy().data.cast("B")) != tensor.nbytes:
            raise ConnectionError("the trainer stopped in the middle of a request")
        return tensor

    def start(self, batch: list[Tensor], size: int, rate: float) -> tuple[Tensor, Any]:
        """Returns the answer, and on a GPU the event after which it can be read."""
        teacher = self.server.teacher
        codes, *targets = (it.to(DEVICE, non_blocking=True) for it in batch)
        answer = (
            teacher.learn(codes, size, targets[0], rate) if targets else teacher.ask(codes, size)
        )
        answer = answer.to("cpu", non_blocking=True)
        if not ON_GPU:
            return answer, None
        done = torch.cuda.Event(blocking=True)
        done.record()
        return answer, done


def main() -> None:
    parser = argparse.ArgumentParser(description="Runs the teacher for the trainer.")
    parser.add_argument("weights", type=Path, help="its file, which is made if there is none")
    parser.add_argument("--port", type=int, default=7415, help="0 takes any that is free")
    parser.add_argument("--blocks", type=int, default=8, help="the depth of a new teacher")
    parser.add_argument("--channels", type=int, default=128, help="the width of a new teacher")
    options = parser.parse_args()
    torch.backends.cudnn.benchmark = True
    server = Server(options.port, Teacher(options.weights, options.blocks, options.channels))
    print(f"listening at port {server.server_address[1]}, on {DEVICE}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
