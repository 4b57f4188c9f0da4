objective value:                                 0.12
x_1_1_0                                             1 	(obj:0)
x_1_2_1                                             1 	(obj:0.05)
x_1_3_2                                             1 	(obj:-0.8)
x_2_1_2                                             1 	(obj:-1)
x_2_2_0                                             1 	(obj:0)
x_2_3_1                                             1 	(obj:-0.15)
one                                                 1 	(obj:2.02)
