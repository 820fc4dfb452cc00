"""The operator's pages."""

from fastapi import APIRouter, HTTPException

from outflank_gateway.backend import Backend
from outflank_gateway.pages.schema import OperatorPage, PageName

router = APIRouter(tags=["pages"])


@router.get("/pages/{page_name}")
async def get_page(page_name: PageName, backend: Backend, language: str = "en") -> OperatorPage:
    """The operator's terms, privacy notice or contact, in that language if there is one."""
    if page := backend.pages.find(page_name, language):
        return page
    raise HTTPException(404)
