// A* on a text map, printing a log for `frontier check`. Run: java AStar.java MAP
import java.nio.file.*;
import java.util.*;

public class AStar {
    record Cell(int x, int y) {
        int distanceTo(Cell other) { return Math.abs(x - other.x) + Math.abs(y - other.y); }

        List<Cell> neighbours() {
            return List.of(new Cell(x, y - 1), new Cell(x + 1, y), new Cell(x, y + 1), new Cell(x - 1, y));
        }
    }

    record Entry(int f, Cell cell) {}

    public static void main(String[] args) throws Exception {
        var cost = new HashMap<Cell, Integer>(); // of entering each open cell
        Cell start = null, goal = null;
        var rows = Files.readAllLines(Path.of(args[0]));
        for (int y = 0; y < rows.size(); y++)
            for (int x = 0; x < rows.get(y).length(); x++) {
                char symbol = rows.get(y).charAt(x);
                if (symbol != '#') cost.put(new Cell(x, y), Character.isDigit(symbol) ? symbol - '0' : 1);
                if (symbol == 'S') start = new Cell(x, y);
                if (symbol == 'G') goal = new Cell(x, y);
            }
        search(cost, start, goal);
    }

    static void search(Map<Cell, Integer> cost, Cell start, Cell goal) {
        var frontier = new PriorityQueue<>(Comparator.comparingInt(Entry::f));
        var g = new HashMap<>(Map.of(start, 0));
        var parent = new HashMap<Cell, Cell>();
        frontier.add(new Entry(start.distanceTo(goal), start));
        while (!frontier.isEmpty()) {
            Entry entry = frontier.poll();
            Cell node = entry.cell();
            // A cheaper route may have been found after this entry was pushed.
            if (entry.f() > g.get(node) + node.distanceTo(goal)) continue;
            System.out.println("expand " + node + " g=" + g.get(node));
            if (node.equals(goal)) {
                var path = new LinkedList<Cell>();
                for (Cell cell = goal; cell != null; cell = parent.get(cell)) path.addFirst(cell);
                System.out.println("path " + path + "\ncost " + g.get(goal));
                return;
            }
            for (Cell other : node.neighbours()) {
                if (!cost.containsKey(other)) continue;
                int through = g.get(node) + cost.get(other);
                if (through >= g.getOrDefault(other, Integer.MAX_VALUE)) continue;
                g.put(other, through);
                parent.put(other, node);
                frontier.add(new Entry(through + other.distanceTo(goal), other));
            }
        }
        System.out.println("no path");
    }
}
