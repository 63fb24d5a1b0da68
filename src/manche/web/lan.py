"""Inviting a phone or a tablet on the local network."""

import io
import ipaddress
import sys

import ifaddr
import segno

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
        return "This machine is on no network, so no other device can join."
    lines = ["On a phone or tablet on the same network, scan this or open", urls[0], _code(urls[0])]
    lines += [f"If that does not answer, try {url}" for url in urls[1:]]
    return "\n".join([*lines, "Anyone who has that address can play your games."])


def _code(url: str) -> str:
    code = segno.make(url, micro=False)
    # Half blocks make it a quarter of the size, where the terminal can show them.
    compact = "utf" in (sys.stdout.encoding or "").lower()
    text = io.StringIO()
    code.terminal(text, compact=compact, border=2)
    return text.getvalue().rstrip("\n")
