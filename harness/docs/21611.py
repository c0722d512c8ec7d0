# 21611 마법사 상어와 블리자드, with one mistake. The guide finds it.
import sys
from itertools import groupby

n, spells = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]

spiral = []
row = column = n // 2
for leg in range(2 * n - 1):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        row, column = row + down, column + right
        spiral.append((row, column))


def explode(beads):
    kept, run = [], []
    for bead in beads:
        if run and bead != run[0]:
            kept += run if len(run) < 4 else []
            run = []
        run.append(bead)
    return kept + run


points = 0
for _ in range(spells):
    way, distance = map(int, input().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][way - 1]
    for far in range(1, distance + 1):
        board[n // 2 + far * down][n // 2 + far * right] = 0
    beads = [board[r][c] for r, c in spiral if board[r][c]]
    while (left := explode(beads)) != beads:
        points += sum(beads) - sum(left)
        beads = left
    pairs = [x for bead, run in groupby(beads) for x in (len(list(run)), bead)]
    for (r, c), bead in zip(spiral, pairs + [0] * len(spiral)):
        board[r][c] = bead
print(points)
