description: A five-in-a-row (Gomoku, renju, caro) engine in 12 KiB of RAM
version: 0.1.0
license: MIT OR Apache-2.0
# The RISC-V chips with no floating-point unit.
targets: [esp32c2, esp32c3, esp32c6, esp32h2]
