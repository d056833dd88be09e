// A* on a text map, printing a log for `frontier check`. Run: node astar.js MAP
const rows = require("node:fs").readFileSync(process.argv[2], "utf8").trim().split(/\r?\n/);
const cells = rows.map((row, y) => [...row].map((symbol, x) => ({ x, y, symbol, g: Infinity })));
const [start, goal] = [..."SG"].map((symbol) => cells.flat().find((cell) => cell.symbol === symbol));

const name = (cell) => `(${cell.x}, ${cell.y})`;
const f = (cell) => cell.g + Math.abs(cell.x - goal.x) + Math.abs(cell.y - goal.y);
const costToEnter = (cell) => (/\d/.test(cell.symbol) ? Number(cell.symbol) : 1);
const neighbours = ({ x, y }) =>
  [cells[y - 1]?.[x], cells[y][x + 1], cells[y + 1]?.[x], cells[y][x - 1]].filter((cell) => cell && cell.symbol !== "#");

function search() {
  start.g = 0;
  // JavaScript has no heap. Looking through a set is quick enough for small maps.
  const frontier = new Set([start]);
  while (frontier.size > 0) {
    const node = [...frontier].reduce((best, cell) => (f(cell) < f(best) ? cell : best));
    frontier.delete(node);
    console.log(`expand ${name(node)} g=${node.g}`);
    if (node === goal) {
      const path = [];
      for (let cell = goal; cell; cell = cell.parent) path.unshift(name(cell));
      console.log(`path ${path.join(" ")}\ncost ${goal.g}`);
      return;
    }
    for (const other of neighbours(node)) {
      if (node.g + costToEnter(other) < other.g) {
        other.g = node.g + costToEnter(other);
        other.parent = node;
        frontier.add(other);
      }
    }
  }
  console.log("no path");
}

search();
