from playwright.sync_api import expect


def test_a_page_on_a_plain_http_lan_address_loads_its_styles_without_errors(new_page, lan_url):
    page = new_page(f"{lan_url}/admin/")
    expect(page.get_by_label("Username")).to_be_visible()
    assert page.evaluate("isSecureContext") is False
    assert page.evaluate("getComputedStyle(document.body).margin") == "0px"
