from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

import haru_migrations
from haru_shared.db.postgres import driver_url

STORED = """
INSERT INTO chats (conversation_id, channel, thread, customer_id) VALUES
    ('desk', 'widget', 'browser-1', 'C001'), ('phone', 'widget', 'browser-2', 'C001'),
    ('guest', 'widget', 'browser-3', 'guest:abc'), ('talk', 'kakao', 'user-1', 'C001');
INSERT INTO channel_replies (key, inquiry_id, conversation_id, customer_id, kind, body, unshown)
VALUES ('a', '1', 'desk', 'C001', 'reply', '{}', 9), ('b', '2', 'talk', 'C001', 'reply', '{}', 9)
"""


def test_a_customers_chats_join_one_thread_and_all_others_stay(empty_database_url):
    engine = sa.create_engine(driver_url(empty_database_url), poolclass=sa.NullPool)
    config = Config()
    config.set_main_option("script_location", str(Path(haru_migrations.__file__).parent))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "chatwoot_0001")
        connection.exec_driver_sql(STORED)

    haru_migrations.upgrade(empty_database_url)

    with engine.connect() as connection:
        threads = connection.exec_driver_sql("SELECT conversation_id, thread FROM chats").all()
        unread = connection.exec_driver_sql("SELECT key, unshown FROM channel_replies").all()
    assert dict(threads) == {
        "desk": "of:C001",
        "phone": "of:C001",
        "guest": "browser-3",
        "talk": "user-1",
    }
    assert dict(unread) == {"a": 0, "b": 9}
