from collections import deque

Cell = tuple[int, int]


def distances(sea: list[list[int]], start: Cell, size: int) -> dict[Cell, int]:
    far = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            inside = 0 <= r < len(sea) and 0 <= c < len(sea)
            if inside and (r, c) not in far and sea[r][c] <= size:
                far[r, c] = far[row, col] + 1
                queue.append((r, c))
    return far


def solve(sea: list[list[int]]) -> int:
    row, col = next((r, line.index(9)) for r, line in enumerate(sea) if 9 in line)
    size, eaten, time = 2, 0, 0
    while True:
        sea[row][col] = 0
        far = distances(sea, (row, col), size)
        food = [(d, r, c) for (r, c), d in far.items() if 0 < sea[r][c] < size]
        if not food:
            return time
        distance, row, col = min(food)
        time += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


if __name__ == "__main__":
    n = int(input())
    print(solve([list(map(int, input().split())) for _ in range(n)]))
