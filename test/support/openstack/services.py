"""Sets up and serves Debian's Keystone and Nova from the working folder, on loopback only.

  services.py set-up-nova
  services.py keystone PORT
  services.py nova PORT [NEWEST_MICROVERSION]
  services.py members GROUP_ID PROJECT_ID COUNT
"""
import os
import sqlite3
import sys
import uuid

os.environ["OS_KEYSTONE_CONFIG_DIR"] = os.environ["OS_NOVA_CONFIG_DIR"] = os.getcwd()
os.environ["OS_NOVA_DISABLE_EVENTLET_PATCHING"] = "1"
os.environ["EVENTLET_NO_GREENDNS"] = "yes"


def stay_on_loopback():
    """On import, Nova finds its own address by pointing a socket at another network."""
    from oslo_utils import netutils

    netutils.get_my_ipv4 = lambda: "127.0.0.1"


def serve(port, application):
    from wsgiref.simple_server import WSGIServer, make_server

    WSGIServer.request_queue_size = 64
    make_server("127.0.0.1", int(port), application).serve_forever()


def set_up_nova():
    stay_on_loopback()
    from nova import config
    from nova.db import migration

    config.parse_args(sys.argv, default_config_files=["nova.conf"])
    for database in ("api", "main"):
        migration.db_sync(database=database)


def keystone(port):
    stay_on_loopback()
    from keystone.server import wsgi

    serve(port, wsgi.initialize_public_application())


def nova(port, newest=None):
    stay_on_loopback()
    from nova.api.openstack import api_version_request

    if newest:
        api_version_request._MAX_API_VERSION = newest
    from nova.api.openstack.compute import wsgi

    serve(port, wsgi.init_application())


def members(group, project, count):
    """No server can boot without a compute node, so membership is written to the database."""
    with sqlite3.connect("nova-api.db", timeout=60) as db:
        (row,) = db.execute("SELECT id FROM instance_groups WHERE uuid = ?", [group]).fetchone()
        db.execute("DELETE FROM instance_group_member WHERE group_id = ?", [row])
        for _ in range(int(count)):
            server = str(uuid.uuid4())
            db.execute("INSERT INTO instance_mappings (instance_uuid, project_id) VALUES (?, ?)", [server, project])
            db.execute("INSERT INTO instance_group_member (instance_uuid, group_id) VALUES (?, ?)", [server, row])


# The services parse sys.argv themselves.
task, *arguments = sys.argv[1:]
del sys.argv[1:]
{"set-up-nova": set_up_nova, "keystone": keystone, "nova": nova, "members": members}[task](*arguments)
