Model status
Optimal

# Primal solution values
Feasible
Objective 0.12
Objective_bound 0.12
MIP_rel_gap 0
# Columns 19
one 1
x_1_1_0 1
x_1_1_1 0
x_1_1_2 0
x_1_2_0 0
x_1_2_1 1
x_1_2_2 0
x_1_3_0 0
x_1_3_1 0
x_1_3_2 1
x_2_1_0 0
x_2_1_1 0
x_2_1_2 1
x_2_2_0 1
x_2_2_1 0
x_2_2_2 0
x_2_3_0 0
x_2_3_1 1
x_2_3_2 0
# Rows 7
r0 1
r1 1
r2 1
r3 1
r4 1
r5 1
r6 0

# Dual solution values
None

# Basis
HiGHS_basis_file v2
None
