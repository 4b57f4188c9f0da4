Columns
    Index Status        Lower        Upper       Primal         Dual  Type        Name
        0                   1            1            1               Continuous  one
        1                   0            1            1               Integer     x_1_1_0
        2                   0            1           -0               Integer     x_1_1_1
        3                   0            1           -0               Integer     x_1_1_2
        4                   0            1           -0               Integer     x_1_2_0
        5                   0            1            1               Integer     x_1_2_1
        6                   0            1           -0               Integer     x_1_2_2
        7                   0            1           -0               Integer     x_1_3_0
        8                   0            1           -0               Integer     x_1_3_1
        9                   0            1            1               Integer     x_1_3_2
       10                   0            1           -0               Integer     x_2_1_0
       11                   0            1           -0               Integer     x_2_1_1
       12                   0            1            1               Integer     x_2_1_2
       13                   0            1            1               Integer     x_2_2_0
       14                   0            1           -0               Integer     x_2_2_1
       15                   0            1           -0               Integer     x_2_2_2
       16                   0            1           -0               Integer     x_2_3_0
       17                   0            1            1               Integer     x_2_3_1
       18                   0            1           -0               Integer     x_2_3_2
Rows
    Index Status        Lower        Upper       Primal         Dual  Name
        0                   1            1            1               r0
        1                   1            1            1               r1
        2                   1            1            1               r2
        3                   1            1            1               r3
        4                   1            1            1               r4
        5                   1            1            1               r5
        6                   0            0            0               r6

Model status: Optimal

Objective value: 0.12
Objective bound: 0.12
MIP rel gap: 0%
