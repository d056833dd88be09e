package logs

// PatternsFrom lets a test read short logs as long ones are read.
var PatternsFrom = &patternsFrom
