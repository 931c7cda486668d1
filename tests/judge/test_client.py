from threading import Event

import pytest

from disf import DisfError
from disf.config.loading import validate
from disf.config.schema import JudgeConfig
from disf.judge import client
from disf.judge.client import ask_judge
from disf.runs.shards import ShardedTable
from tests.judge.endpoint import serving


@pytest.fixture
def ask(tmp_path):
    def asking(endpoint, texts, **settings):
        config = JudgeConfig(**{"model": "m", "base_url": endpoint.url, "retries": 1} | settings)
        requests = [[{"role": "user", "content": text}] for text in texts]
        return ask_judge(config, requests, ShardedTable(tmp_path, "replies"))

    return asking


def text_of(request):
    return request["messages"][0]["content"]


def test_nothing_is_asked_twice_of_one_judge(ask):
    with serving(lambda request: text_of(request).upper()) as endpoint:
        assert ask(endpoint, "abacdef") == list("ABACDEF")
        assert ask(endpoint, "ga") == list("GA")
        assert len(endpoint.requests) == 7
        ask(endpoint, "a", model="other")
        assert len(endpoint.requests) == 8


@pytest.mark.parametrize("status", [429, 500])
def test_a_passing_failure_is_retried(ask, status):
    replies = iter([status, "fine"])
    with serving(lambda _: next(replies)) as endpoint:
        assert ask(endpoint, "a") == ["fine"]


def test_replies_before_a_failure_are_kept(ask):
    with serving(lambda request: 500 if text_of(request) == "c" else "fine") as endpoint:
        with pytest.raises(DisfError, match="verdicts so far are kept"):
            ask(endpoint, "abcd", concurrency=1)
        endpoint.reply, endpoint.requests = lambda _: "later", []
        assert ask(endpoint, "abcd") == ["fine", "fine", "later", "later"]


@pytest.mark.parametrize("empty", [400, 413, 422, None, "", b'{"choices": []}'])
def test_a_refused_request_is_empty_and_asked_again_next_time(ask, empty):
    with serving(lambda request: empty if text_of(request) == "b" else "fine") as endpoint:
        assert ask(endpoint, "ab") == ["fine", ""]
        endpoint.reply = lambda _: "later"
        assert ask(endpoint, "ab") == ["fine", "later"]


@pytest.mark.parametrize("reply", [400, 404, b"<html>", b"[]"])
def test_an_endpoint_that_never_answers_is_an_error(ask, reply):
    with serving(lambda _: reply) as endpoint, pytest.raises(DisfError, match="the judge 'm' at"):
        ask(endpoint, "ab")


def test_a_slow_endpoint_names_the_settings_to_change(ask):
    given_up = Event()
    with serving(lambda _: given_up.wait(10) and "late") as endpoint:
        with pytest.raises(DisfError, match=r"no reply in 0\.1 s.*labels\.judge\.timeout"):
            ask(endpoint, "a", timeout=0.1, retries=0)
        given_up.set()


def test_the_key_comes_from_the_environment_and_stays_out_of_messages(ask, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-secret")
    with serving(lambda _: 401) as endpoint, pytest.raises(DisfError) as refused:
        ask(endpoint, "a", api_key_env="MY_KEY")
    assert endpoint.requests[0]["key"] == "Bearer sk-secret"
    assert "refused Bearer ***" in str(refused.value)


def test_a_key_typed_into_the_config_stays_out_of_messages(ask):
    with pytest.raises(DisfError, match="name of the variable") as refused:
        validate(JudgeConfig, {"model": "m", "api_key_env": "sk-secret"}, "judge.yaml")
    assert "secret" not in str(refused.value)
    with serving(lambda _: 404) as endpoint, pytest.raises(DisfError) as refused:
        ask(endpoint, "a", base_url=endpoint.url.replace("//", "//me:hidden@") + "?key=hidden")
    assert "hidden" not in str(refused.value)


def test_a_model_that_takes_no_temperature_is_asked_without(ask):
    unsupported = {"message": "Only the default (1) is supported.", "param": "temperature"}
    with serving(lambda request: unsupported if "temperature" in request else "fine") as endpoint:
        assert ask(endpoint, "abc", concurrency=1) == ["fine"] * 3
    assert ["temperature" in request for request in endpoint.requests] == [True] + [False] * 3


def test_replies_are_not_shared_by_endpoints_that_the_environment_names(ask, monkeypatch):
    for reply in ("first", "second"):
        with serving(lambda _, reply=reply: reply) as endpoint:
            monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
            assert ask(endpoint, "a", base_url=None) == [reply]


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(client, "find_spec", lambda _: None)
    with pytest.raises(DisfError, match=r"disf\[judge\]"):
        client.require_client()


def test_another_judges_replies_do_not_hide_one_that_refuses_everything(ask):
    with serving(lambda request: "fine" if request["model"] == "m" else 400) as endpoint:
        ask(endpoint, "ab")
        with pytest.raises(DisfError, match="the judge 'other'"):
            ask(endpoint, "ab", model="other")
