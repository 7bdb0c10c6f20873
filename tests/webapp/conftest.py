import pytest

from webapp.app import create_app
from webapp.i18n import language


@pytest.fixture(scope="session")
def app():
    app = create_app()
    app.testing = True
    return app


@pytest.fixture
def client(app):
    yield app.test_client()
    language.set("en")
