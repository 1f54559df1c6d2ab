"""The routes of hand reviews and of a player's leaks."""

from fastapi import APIRouter

router = APIRouter()
