"""A* on a text map, printing a log for `frontier check`. Run: python astar.py MAP"""
import heapq
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    cells = {(x, y): symbol for y, row in enumerate(file.read().splitlines()) for x, symbol in enumerate(row)}
start, goal = (next(cell for cell in cells if cells[cell] == symbol) for symbol in "SG")


def h(cell):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def neighbours(cell):
    """Each open neighbour, with the cost of entering it."""
    x, y = cell
    for other in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        symbol = cells.get(other, "#")
        if symbol != "#":
            yield other, int(symbol) if symbol.isdigit() else 1


def search():
    frontier, g, parent = [(h(start), start)], {start: 0}, {start: None}
    while frontier:
        f, node = heapq.heappop(frontier)
        if f > g[node] + h(node):
            continue  # A cheaper route was found after this entry was pushed.
        print("expand", node, "g =", g[node])
        if node == goal:
            path = [goal]
            while parent[path[-1]] is not None:
                path.append(parent[path[-1]])
            print("path", path[::-1])
            print("cost", g[goal])
            return
        for other, cost in neighbours(node):
            if other not in g or g[node] + cost < g[other]:
                g[other], parent[other] = g[node] + cost, node
                heapq.heappush(frontier, (g[other] + h(other), other))
    print("no path")


search()
