"""The summary, the page, the graph, and what to add next."""

import os
import pty
import shutil
import subprocess

import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES
from models import Graph, Op
from playwright.sync_api import sync_playwright

from sdk import call

HOSTILE = "</script><img src=x>"


def chain(codes, first_name="t"):
    graph = Graph()
    last = graph.input([1, 64])
    for index, code in enumerate(codes):
        last = graph.op(code, [last], name=f"t{index}" if index else first_name)
    return graph.finish(last)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def open_report(browser, driver, model, *flags):
    driver.compile(model, *flags, "--report", "report.html")
    page = browser.new_page()
    problems = []
    page.on("pageerror", problems.append)
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request))
    page.goto((driver.folder / "report.html").as_uri())
    assert not problems
    return page


def column(page, title):
    titles = [text.rstrip(" ▲▼") for text in page.locator("#ops th").all_text_contents()]
    return page.locator(f"#ops tbody td:nth-child({titles.index(title) + 1})").all_text_contents()


def test_the_page_searches_and_sorts(browser, driver):
    flags = driver.slow_host_and({"ABS": 30, "TANH": 5, "NEG": 200})
    page = open_report(browser, driver, chain([Op.ABS, Op.TANH, Op.SIN, Op.NEG]), *flags)
    assert column(page, "Kind") == ["ABS", "TANH", "SIN", "NEG"]
    page.get_by_role("button", name="Time").click()
    first = column(page, "Kind")
    page.get_by_role("button", name="Time").click()
    by_time = ["TANH", "ABS", "NEG", "SIN"]
    assert sorted([first, column(page, "Kind")]) == [by_time[::-1], by_time]
    page.fill("#search", "has no")
    assert column(page, "Kind") == ["SIN"]


def test_names_stay_text(browser, driver):
    flags = driver.slow_host_and({"ABS": 1}, description=HOSTILE)
    name = HOSTILE + '<!--"\\ /*SCRIPT*/'
    page = open_report(browser, driver, chain([Op.ABS], name), *flags, "--dot", "plan.dot")
    assert column(page, "Name") == [name]
    assert page.locator("img").count() == 0
    drawing = call("dot", "-Tsvg", driver.folder / "plan.dot")
    assert "ACME" in drawing and "<img" not in drawing


def test_a_large_model_is_searched_whole(browser, driver):
    page = open_report(browser, driver, chain([Op.ABS, Op.TANH] * 5000))
    assert len(column(page, "Kind")) < 1000
    page.fill("#search", "t9999")
    assert column(page, "Name") == ["t9999"]


def test_the_summary_names_the_dearest_fallback(driver):
    summary = driver.compile(chain([Op.ABS, Op.SIN]), *driver.slow_host_and({"ABS": 1})).summary
    assert "it has no SIN" in summary and "\x1b" not in summary


def test_a_terminal_gets_colour_on_one_screen(tmp_path):
    reader, terminal = pty.openpty()
    command = [BUILD / "bin/tac-driver", DEMO, "-o", tmp_path / "out.tflite", *DEMO_SAMPLES]
    subprocess.run(
        command, stdout=terminal, env=os.environ | {"TERM": "xterm", "NO_COLOR": ""}, check=True
    )
    shown = os.read(reader, 1 << 16)
    assert b"\x1b[" in shown and shown.count(b"\n") <= 24


def test_explain_needs_an_op_that_exists(driver):
    assert "SOFTMIN" in driver.refuse(DEMO, "--explain", "SOFTMIN")


def test_advice_is_what_solving_again_saves(driver):
    model = chain([Op.ABS, Op.SIN, Op.SIN, Op.ABS, Op.COS, Op.ABS])
    defaults = {"cost": {"fixed_us": 1}}
    flags = driver.slow_host_and({"ABS": 1}, defaults=defaults)
    before = driver.compile(model, *flags).plan["cost_us"]
    advice = driver.data("advise", "in.tflite", "--device", "ACME", *flags)["items"]
    assert [each["op"] for each in advice] == ["SIN", "COS"]
    after = driver.compile(model, *driver.slow_host_and({"ABS": 1, "SIN": 1})).plan["cost_us"]
    assert advice[0]["saved_us"] == pytest.approx(before - after)


def test_a_comparison_holds_each_plan(driver):
    models = driver.data("compare", DEMO, "--device-specs", "CPU,GPU", "--as-written")["models"]
    plans = [driver.compile(DEMO, "--device-specs", name).plan for name in ["CPU", "GPU"]]
    assert models[0]["cost_us"] == pytest.approx([plan["cost_us"] for plan in plans])


def test_a_limit_that_binds_is_named_and_ranked(driver):
    flags = driver.slow_host_and(
        {"ABS": 1}, defaults={"cost": {"fixed_us": 900}}, limits={"partitions": 1}
    )
    summary = driver.compile(chain([Op.ABS, Op.SIN, Op.ABS]), *flags).summary
    assert "ACME has 2 partitions, and its limit is 1" in summary
    items = driver.data("advise", "in.tflite", "--device", "ACME", *flags)["items"]
    assert {each["op"]: round(each["saved_us"]) for each in items}["Its limits"] == 997
