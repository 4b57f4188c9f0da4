"""Exported models must give boardlens's optimum in other solvers, and their solutions must read back.

Usage: outside_solvers.py BINARY. Needs highspy, pyscipopt, glpsol and cbc.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import highspy
import pyscipopt

PICTURE = Path(__file__).resolve().parent.parent / "examples" / "portrait.png"
CASES = [
    "--size 12 --objective cell",
    "--size 9 --objective cell --players 4 --handicap 3",
    "--size 9 --objective cell --game knights --players 4",
    "--size 9 --objective cell --game knights-altered --handicap none",
    "--size 4 --objective block",
    "--size 4x3 --objective block --game knights --handicap 1",
]


def run(*command):
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def highs(style):
    def solve(model, solution):
        solver = highspy.Highs()
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("mip_rel_gap", 0.0)
        solver.readModel(str(model))
        solver.run()
        solver.writeSolution(str(solution), style)
        return solver.getInfo().objective_function_value

    return solve


def scip(model, solution):
    solver = pyscipopt.Model()
    solver.hideOutput()
    solver.readProblem(str(model))
    solver.optimize()
    solver.writeBestSol(str(solution))
    return solver.getObjVal()


def cbc(model, solution):
    run("cbc", model, "solve", "solution", solution)
    return float(solution.read_text().splitlines()[0].split()[-1])


def glpk(model, solution):
    report = model.with_suffix(".txt")
    run("glpsol", "--lp" if model.suffix == ".lp" else "--freemps", model, "-o", report)
    assert "INTEGER OPTIMAL" in report.read_text()
    return float(re.search(r"error = (\S+)", report.read_text())[1])


def main(binary, folder):
    solvers = {
        "HiGHS": highs(0),
        "HiGHS pretty": highs(1),
        "HiGHS sparse": highs(4),
        "SCIP": scip,
        "CBC": cbc,
        "GLPK": glpk,
    }
    lp, mps, solution = folder / "model.lp", folder / "model.mps", folder / "model.sol"
    for case in CASES:
        mosaic = [binary, "mosaic", PICTURE, "--tone", "stretch", "--json", *case.split()]
        ours = json.loads(run(*mosaic, "--gap", 0, "-o", lp, "-o", mps))
        assert ours["status"] == "optimal", case
        assert max(len(line) for line in lp.read_text().splitlines()) < 510, case
        for model in (lp, mps):
            for name, solve in solvers.items():
                errors = [solve(model, solution)]
                if solve is not glpk:
                    errors.append(json.loads(run(*mosaic, "--solution", solution))["error"])
                    solution.unlink()
                assert all(abs(error - ours["error"]) < 1e-5 for error in errors), (case, name, model.name, errors)
        print(f"{case}: every solver finds {ours['error']:.6f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
