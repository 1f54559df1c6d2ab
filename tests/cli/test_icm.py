import json

import pytest

from standpat.cli.app import run


@pytest.mark.parametrize(
    "line",
    [
        ["5000", "3000", "2000", "--prizes", "50,30,20"],
        ["--prizes=50, 30, 20", "5,000", "3,000.0", "2e3"],
        ["2.5", "1.5", "1", "--prizes", "50 30", "--prizes", "20"],
    ],
)
def test_the_equities_come_in_the_order_of_the_stacks(line, capsys):
    assert run(["icm", *line, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["equities"] == pytest.approx([38.392857, 32.75, 28.857143])
    assert answer["exact"]


def test_people_get_a_table_and_the_method(capsys, monkeypatch):
    assert run(["icm", "1000", "3000", "--prizes", "900,600"]) == 0
    *_, first, second, method = capsys.readouterr().out.splitlines()
    assert first.split() == ["1", "1,000", "25.00%", "675.00", "45.00%"]
    assert second.split() == ["2", "3,000", "75.00%", "825.00", "55.00%"]
    assert method.startswith("Exact")
    assert method.endswith("add up to 1,500.")
    monkeypatch.setattr("standpat.odds.icm._DRAWS", 40_000)
    assert run(["icm", *map(str, range(1, 41)), "--prizes", "9,8,7,6,5,4,3"]) == 0
    printed = capsys.readouterr().out
    assert "Std. error" in printed
    assert "Sampled from 1,000 finishing orders" in printed


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("5 -3 --prizes 1", "Stack 2 cannot be negative"),
        ("5 nan --prizes 1", "'nan' is not a stack"),
        ("5000,3000 2000 --prizes 1", "'5000,3000' is not a stack"),
        ("5 1e999 --prizes 1", "Stack 2 can be at most"),
        ("5 3 --prizes 1 --jsn", "No such option: '--jsn'"),
        ("5 3", "--prizes"),
        ("5 3 2 --prizes 50,,20", "'' is not a prize"),
        ("5 3 2 --prizes -50", "Prize 1 cannot be negative"),
        ("5 3 2 --prizes 1,500,900", "Is 1,500 one prize or two?"),
        ("5 3 2 --prizes 100,000", "Is 100,000 one prize or two?"),
        ("5 3 2 --prizes 5000,1,250", "Is 1,250 one prize or two?"),
        ("5 3 2 --prizes 20,30,50", "Prize 2 is more than prize 1"),
    ],
)
def test_a_bad_call_gets_one_line(line, why, capsys):
    assert run(["icm", *line.split()]) == 2
    printed = capsys.readouterr()
    (complaint,) = printed.err.splitlines()
    assert why in complaint
    assert not printed.out
