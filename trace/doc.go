// Package trace records a search, stores it, and replays it.
//
// # Steps
//
// A step is one expansion and all that follows it. Step 0 pushes the start,
// step k is the k-th expansion, and the last step is the result.
//
// # Format
//
// A trace file is JSON Lines, gzipped or not. The first line holds the format's
// version and the whole problem, each later line one event, and the last the result:
//
//	{"trace":1,"algorithm":"astar","world":{"rows":["..",".#"],"moves":4},"start":[0,0],"goal":[1,0],"options":{}}
//	{"op":"push","node":[0,0],"g":0,"h":1}
//	{"op":"expand","node":[0,0],"g":0,"h":1}
//	{"op":"push","node":[1,0],"parent":[0,0],"g":1,"h":0}
//	{"op":"push","node":[0,1],"parent":[0,0],"g":1,"h":2}
//	{"op":"expand","node":[1,0],"g":1,"h":0}
//	{"op":"done","found":true,"cost":1,"path":[[0,0],[1,0]],"expanded":2,"generated":3}
//
// A node is [x,y] on a grid and its name on a graph. Two runs of one problem
// give the same bytes. docs/traces.md lists every field.
package trace
