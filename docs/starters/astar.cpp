// A* on a text map, printing a log for `frontier check`.
// Run: g++ -std=c++17 astar.cpp -o astar && ./astar MAP
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;   // x, y
using Entry = std::pair<int, Cell>; // f, cell

std::string name(Cell cell) { return "(" + std::to_string(cell.first) + ", " + std::to_string(cell.second) + ")"; }

int main(int argc, char **argv) {
  std::ifstream file(argc == 2 ? argv[1] : "");
  if (!file) return std::cerr << "usage: astar MAP\n", 2;
  std::map<Cell, int> cost; // of entering each open cell
  Cell start, goal;
  std::string row;
  for (int y = 0; file >> row; y++)
    for (int x = 0; x < int(row.size()); x++) {
      if (row[x] != '#') cost[{x, y}] = std::isdigit(row[x]) ? row[x] - '0' : 1;
      if (row[x] == 'S') start = {x, y};
      if (row[x] == 'G') goal = {x, y};
    }
  auto h = [&](Cell cell) { return std::abs(cell.first - goal.first) + std::abs(cell.second - goal.second); };

  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  std::map<Cell, int> g{{start, 0}};
  std::map<Cell, Cell> parent;
  frontier.push({h(start), start});
  while (!frontier.empty()) {
    auto [f, node] = frontier.top();
    frontier.pop();
    if (f > g[node] + h(node)) continue; // A cheaper route was found after this entry was pushed.
    std::cout << "expand " << name(node) << " g=" << g[node] << "\n";
    if (node == goal) {
      std::string path = name(goal);
      for (Cell cell = goal; cell != start;) path = name(cell = parent[cell]) + " " + path;
      std::cout << "path " << path << "\ncost " << g[goal] << "\n";
      return 0;
    }
    auto [x, y] = node;
    for (Cell other : {Cell{x, y - 1}, Cell{x + 1, y}, Cell{x, y + 1}, Cell{x - 1, y}}) {
      if (!cost.count(other) || (g.count(other) && g[other] <= g[node] + cost[other])) continue;
      g[other] = g[node] + cost[other];
      parent[other] = node;
      frontier.push({g[other] + h(other), other});
    }
  }
  std::cout << "no path\n";
}
