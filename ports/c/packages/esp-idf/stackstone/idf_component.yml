description: A five-in-a-row (Gomoku, renju, caro) engine in 12 KiB of RAM
version: 0.1.0
license: MIT OR Apache-2.0
