package pathfind_test

import (
	"fmt"

	"github.com/frontier/frontier/pathfind"
)

func Example() {
	grid, _ := pathfind.ParseGrid(pathfind.Rules{Moves: 8}, "..#..", "..#..", ".....")
	result, _ := pathfind.Solve(pathfind.Problem{World: grid, Start: grid.At(0, 0), Goals: []pathfind.Node{grid.At(4, 0)}})
	for _, cell := range result.Path {
		fmt.Print(grid.Name(cell), " ")
	}
	// Output: 0,0 1,1 1,2 2,2 3,2 4,1 4,0
}

func ExampleSearch() {
	house := pathfind.NewGraph(false)
	hall, kitchen, garden := house.Add("hall"), house.Add("kitchen"), house.Add("garden")
	_ = house.Connect(hall, kitchen, 2*pathfind.Unit)
	_ = house.Connect(kitchen, garden, 3*pathfind.Unit)

	var search pathfind.Search
	_ = search.Start(pathfind.Problem{World: house, Start: hall, Goals: []pathfind.Node{garden}}, nil)
	for !search.Advance(1) {
		fmt.Println("paused after", search.Expanded())
	}
	result, _ := search.Result()
	fmt.Println("cost", result.Cost)
	// Output:
	// paused after 1
	// paused after 2
	// cost 5
}

func ExampleNewField() {
	grid, _ := pathfind.ParseGrid(pathfind.Rules{}, ".9.", "...")
	field, _ := pathfind.NewField(grid, grid.At(2, 0))
	agent := grid.At(0, 0)
	fmt.Println(field.Distance(agent), "to go, by way of", grid.Name(field.Next(agent)))
	// Output: 4 to go, by way of 0,1
}
