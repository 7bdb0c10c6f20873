# Hangs as soon as ANY small fish is walled off.
import sys
n = int(input())
g = [list(map(int, input().split())) for _ in range(n)]
r, c = next((i, j) for i in range(n) for j in range(n) if g[i][j] == 9)
size, ate, total = 2, 0, 0
def distances():
    d, queue = {(r, c): 0}, [(r, c)]
    for y, x in queue:
        for v, u in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if 0 <= v < n and 0 <= u < n and (v, u) not in d and g[v][u] <= size:
                d[v, u] = d[y, x] + 1
                queue.append((v, u))
    return d
g[r][c] = 0
while fish := [(i, j) for i in range(n) for j in range(n) if 0 < g[i][j] < size]:
    d = distances()
    while any(f not in d for f in fish):  # a search with no "queue is empty" exit
        pass
    steps, r, c = min((d[f], *f) for f in fish)
    g[r][c], total, ate = 0, total + steps, ate + 1
    if ate == size:
        size, ate = size + 1, 0
print(total)
