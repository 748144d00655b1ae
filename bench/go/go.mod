module bench

go 1.24

require samedraw v0.0.0

require gonum.org/v1/gonum v0.16.0

replace samedraw => ../..
