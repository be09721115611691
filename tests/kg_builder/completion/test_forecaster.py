import sys

import pytest

from kg_builder.child import Child
from kg_builder.completion.forecast import About, Forecast, Guess
from kg_builder.completion.forecaster import Forecaster
from kg_builder.completion.shipped import SHIPPED_FORECAST
from kg_builder.errors import OperationError

EARLIER = About("1", "abc", ())


def running(folder, program):
    return Forecaster(folder, Child([sys.executable, "-c", program]))


def test_a_server_goes_on_with_the_last_forecast_and_stops_the_training_as_it_closes(tmp_path):
    Forecast(tmp_path).save(EARLIER, [])
    forecaster = running(tmp_path, "import time; time.sleep(600)")
    forecaster.in_background = True
    assert forecaster.latest("1") == EARLIER and not forecaster.is_learning
    assert forecaster.latest("2") == EARLIER and forecaster.is_learning
    forecaster.close()
    assert not forecaster.is_learning and not forecaster.failure


def test_a_failure_gives_its_cause_and_is_not_repeated_for_each_question(tmp_path):
    runs = tmp_path / "runs"
    forecaster = running(tmp_path, f"import sys; open({str(runs)!r}, 'a').write('x'); sys.exit('no room')")
    for _ in range(2):
        with pytest.raises(OperationError, match="no room"):
            forecaster.latest("1")
    assert runs.read_text() == "x"


def test_a_forecast_that_cannot_be_read_is_dropped(tmp_path):
    forecast = Forecast(tmp_path)
    forecast.save(EARLIER, [Guess("kale", "has_pest", "aphid", 0.2), Guess("kale", "has_pest", "slug", 0.7)])
    assert [guess.problem for guess in forecast.of_host("kale")] == ["slug", "aphid"]
    forecast.path.write_bytes(forecast.path.read_bytes()[:5000])
    assert not list(forecast.best()) and forecast.about() is None


def test_a_new_server_has_the_shipped_forecast_at_once(tmp_path):
    forecaster = Forecaster(tmp_path, Child([sys.executable, "-c", "import time; time.sleep(600)"]), SHIPPED_FORECAST)
    forecaster.in_background = True
    assert forecaster.latest("1").is_shipped and next(forecaster.forecast.best()).probability > 0.5
    forecaster.close()
