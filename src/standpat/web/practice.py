"""The routes of practice: a player's own mistakes, and drills."""

from fastapi import APIRouter

router = APIRouter()
