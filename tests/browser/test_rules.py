from playwright.sync_api import expect


def test_a_table_settles_a_question_with_no_campaign(phone):
    phone.open("/rules")
    phone.type("Search the rules", "kophas avoids")
    phone.tap("Search")
    phone.tap("Kophas and the Elders", role="link", exact=False)
    phone.tap("Wounds on Kophas", role="link")
    for face in (2, 5, 6, 4):
        phone.tap(f"A die for each Hit: {face}")
    phone.tap("Work it out")
    expect(phone.page.locator("#verdict")).to_contain_text("4 Hits − 2 avoided = 2")
