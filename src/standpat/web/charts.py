"""Charts of the shipped strategies."""

from fastapi import APIRouter

router = APIRouter()
