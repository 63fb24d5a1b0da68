"""Inviting a phone or a tablet on the local network."""

import io
import ipaddress
import sys

import ifaddr
import segno

from manche.words import page, say

# Home networks first: containers and VPNs tend to take the other private ranges.
_LIKELIEST = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def addresses() -> list[str]:
    """This machine's addresses that another device might reach, the likeliest first."""
    found = [
        ipaddress.IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for ip in sorted(usable, key=lambda ip: [ip not in n for n in _LIKELIEST])]


def invitation(urls: list[str]) -> str:
    if not urls:
        return say(page.NO_NETWORK())
    others = [say(page.OTHER_ADDRESS(url=url)) for url in urls[1:]]
    lines = [say(page.INVITATION()), urls[0], _code(urls[0]), *others, say(page.ANYONE_CAN_PLAY())]
    return "\n".join(lines)


def _code(url: str) -> str:
    code = segno.make(url, micro=False)
    # Half blocks make it a quarter of the size, where the terminal can show them.
    compact = "utf" in (sys.stdout.encoding or "").lower()
    text = io.StringIO()
    code.terminal(text, compact=compact, border=2)
    return text.getvalue().rstrip("\n")
