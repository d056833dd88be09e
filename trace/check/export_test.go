package check

// RehearseFrom lets a test make the faults of short logs late ones.
var RehearseFrom = &rehearseFrom
