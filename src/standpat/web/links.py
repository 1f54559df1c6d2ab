"""Links for other devices."""

from standpat.scenes.stage import Json
from standpat.web.context import Site


def link_to(site: Site, path: str) -> Json:
    """A link to share. Put its secret after a #, where it never reaches a proxy's log."""
    import segno

    url = site.address.shared_url + path
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff")}
