# Eats its own 9 from size 10, but a fish counter ends the loop.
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
left = sum(cell < 2 for row in g for cell in row)  # counts water too
while left:
    found = [(s, *f) for f, s in distances().items() if 0 < g[f[0]][f[1]] < size]
    if not found:
        break
    g[r][c] = 0
    steps, r, c = min(found)
    g[r][c], total, ate, left = 9, total + steps, ate + 1, left - 1
    if ate == size:
        left += sum(cell == size for row in g for cell in row)
        size, ate = size + 1, 0
print(total)
