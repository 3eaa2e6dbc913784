"""The party and the person that a request is about."""

from flask import Blueprint, abort, request

from sheetforge import Investigator, Party, web_backend
from sheetforge.web.desk import open_as

screen = Blueprint("party", __name__, url_prefix="/party")


def open_party() -> web_backend.OpenParty:
    return open_as(web_backend.OpenParty)


def asked_person(party: Party) -> Investigator:
    person = party.by_id().get(request.values.get("who", ""))
    return person or abort(404, "That investigator is no longer in the party.")
