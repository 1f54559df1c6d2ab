"""A hint for the seat to act at a table."""

from fastapi import APIRouter

router = APIRouter()
