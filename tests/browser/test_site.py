# Generated from spec/tools/75-browser-tests.nw; edit that file, not this one.
"""The woven site, as a reader uses it."""

import os
import re
import unittest
import urllib.parse

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

from reader import FOLDER, SITE, Reader

UNSEEN = "html:not(.measured) { display: none }"

PAGES = ("index.html", "physics/index.html", "physics/forces.html", "notes/sled-friction.html",
         "register/index.html", "register/AD-55.html", "retail/CTransition.html", "coverage/index.html",
         "manual/site.html")

FAINT_TEXT = """
const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
const luminance = (colours) => {
  for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
  const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((c) =>
    c < 11 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
};
const behind = (e) => e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : [];
const kinds = new Map([...document.querySelectorAll("body :not(svg *)")]
  .filter((e) => [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((e) => [`${e.parentElement.className} > ${e.tagName}.${e.className}`, e]));
return [...kinds].filter(([, e]) => {
  const ratio = luminance(behind(e)) / luminance([getComputedStyle(e).color]);
  return Math.max(ratio, 1 / ratio) < 4.5;
}).map(([kind]) => kind);
"""


class SiteTest(Reader):
    def dress(self, width, scheme):
        self.resize(width)
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def open(self, url, width=1400):
        self.dress(width, "light")
        self.browser.get(f"{SITE}/{url}")

    def wait_for(self, expression):
        self.wait(lambda: self.js(expression))

    def look_up(self, query):
        """Pastes a query into the box that the keyboard opens, and returns the first lines of the hits."""
        self.browser.switch_to.active_element.send_keys(Keys.CONTROL, "k")
        self.browser.execute_cdp_cmd("Input.insertText", {"text": query})
        return self.wait(lambda: self.each("#lookup-results a b"))

    def test_an_address_is_found_however_it_is_typed(self):
        self.open("index.html")
        for query in ("0x0050D1B9", "50d1b9", "0050D1B9h", "acclient+0x10d1b9", "sub_50D010", "0x0050dae0"):
            self.assertEqual(self.look_up(query)[0], "OBJECTINFO::validate_walkable", query)
        self.assertRegex(self.look_up("50d1b9")[1], r"^if \(")
        self.browser.switch_to.active_element.send_keys(Keys.ARROW_DOWN, Keys.ENTER)
        self.assertIn("0050d1b9", self.one(".cite:target").text)
        self.assertIn("physics/ground.html", self.browser.current_url)
        self.look_up("50d1bb")
        self.browser.switch_to.active_element.send_keys(Keys.ENTER)
        self.assertIn("L314255", self.one(".entry:target .nearest").text)

    def test_names_rows_lines_and_words_are_found(self):
        self.open("register/index.html")
        self.browser.switch_to.active_element.send_keys("/")
        self.assertEqual(self.browser.switch_to.active_element.get_attribute("id"), "lookup-box")
        self.assertEqual(self.look_up("ad-55")[0], "AD-55")
        self.assertEqual(self.look_up("meet_ground")[0], "meet_ground")
        self.assertEqual(self.look_up("calc_friction")[0], "CPhysicsObj::calc_friction")
        self.assertIn("half-radius ledge", self.look_up("half-radius ledge")[0])
        self.look_up("L314231")
        self.browser.switch_to.active_element.send_keys(Keys.ENTER)
        self.assertIn("L314231", self.one(".cite:target").text)

    def test_citations_frames_and_bare_ids_are_understood(self):
        self.open("index.html")
        for query, found in (("acclient!CTransition::edge_slide+0x20", "CTransition::edge_slide"),
                             ("acclient.exe!0050d1b9()", "OBJECTINFO::validate_walkable"),
                             ("eip=0050d1b9", "OBJECTINFO::validate_walkable"), ("ad66", "AD-66")):
            self.assertEqual(self.look_up(query)[0], found, query)
        self.look_up("CTransition::edge_slide @0x0050b3d0 L312707")
        self.assertIn("L312707: cites this line", self.one("#lookup-results a").text)
        self.assertIn("L311364 is set aside", self.look_up("L311364")[0])

    def test_a_complaint_is_understood_and_the_compiler_comes_last(self):
        self.open("index.html")
        self.look_up("my player sticks to steep hillsides")
        self.assertRegex(" ".join(self.each("#lookup-results a")[:3]), "(?i)hillside")
        self.look_up("retire")
        parts = [link[len(SITE):].split("/")[1] for link in self.each("#lookup-results a", "href")]
        self.assertIn("manual", parts[:3])
        self.assertNotIn("compiler", parts[:5])

    def test_the_branch_that_is_named_is_marked_and_in_view(self):
        for query in ("0x0053ca7c", "0x0050ba00"):
            self.open("index.html")
            self.look_up(query)
            named = self.each("#lookup-results a", "href")[1]
            self.press(Keys.ENTER)
            self.one(".nearest")
            self.assertIn(named, self.each(".nearest a", "href"))
            self.wait_for("(({top, bottom}) => top > 52 && bottom < innerHeight)"
                          "(document.querySelector('.nearest').getBoundingClientRect())")

    def test_searching_and_the_contents_leave_the_page_where_it_is(self):
        self.open("physics/ground.html", 390)
        self.js("scrollTo(0, 3000)")
        for control in (".to-contents", ".side .close"):
            self.js("arguments[0].click()", self.one(control))
            self.assertEqual(self.one(".side").is_displayed(), control == ".to-contents")
        self.press("/", "calc_friction")
        self.one("#lookup-results a")
        self.press(Keys.ARROW_DOWN, Keys.ARROW_UP)
        self.assertEqual(self.js("scrollY"), 3000)
        self.press(Keys.ENTER)
        self.one(".entry:target")
        self.assertGreater(self.js("document.querySelector(':target').getBoundingClientRect().top"), 80)
        self.browser.back()
        self.wait_for("Math.abs(scrollY - 3000) <= 1")

    def leave_and_return(self):
        self.js("window.isKeptAlive = true")
        self.browser.get(f"{SITE}/manual/playground.html")
        self.browser.back()
        self.assertIsNone(self.js("window.isKeptAlive"))

    def test_back_finds_the_order_the_chunks_and_the_step(self):
        self.open("register/index.html")
        self.all("th button")[4].click()
        ordered = self.shown_rows()
        self.leave_and_return()
        self.assertEqual(self.shown_rows(), ordered)

        self.open("physics/ground.html")
        self.one('[id="chunk.meet-the-ground"] .expand-all').click()
        self.wait_for("history.state")
        opened = self.one('[id="chunk.meet-the-ground"] .code').text
        self.leave_and_return()
        self.assertEqual(self.one('[id="chunk.meet-the-ground"] .code').text, opened)

        self.open("notes/plumb-fall.html")
        self.one('.stepper [aria-label="Previous step"]').click()
        step = self.one(".stepper input").get_property("value")
        self.leave_and_return()
        self.assertEqual(self.one(".stepper input").get_property("value"), step)
        self.assertEqual(self.one(".panels .shown").get_attribute("data-tick"), str(int(step) - 1))

    def test_a_chunk_expands_in_place_with_its_citations(self):
        self.open("physics/ground.html")
        outline = '[id="chunk.meet-the-ground"]'
        self.assertEqual(self.all(f"{outline} .cite"), [])
        button = self.all(f"{outline} .expand")[1]
        button.send_keys(Keys.ENTER)
        self.assertIn("return RESULT_OK;", self.one(f"{outline} .expansion").text)
        self.one(f"{outline} .cite summary").click()
        self.assertIn("True in", self.one(f"{outline} .branch").text)
        button.click()
        self.assertEqual(self.all(".expansion"), [])

    def test_a_helper_leads_to_the_one_that_is_included(self):
        self.open("physics/time.html")
        for helper in ("person", "spawn"):
            link = self.browser.find_element(By.LINK_TEXT, helper).get_attribute("href")
            self.assertTrue(link.endswith(f"test-stage.html#c.{helper}"), link)

    def test_citations_lead_to_the_decompile_and_panels_to_all_their_tests(self):
        self.open("physics/ground.html")
        links = self.js("[...document.querySelectorAll('.cite > span')].map((cite) => cite.lastChild.href)")
        self.assertGreater(len(set(links)), 5)
        self.assertTrue(all(re.fullmatch(r"https://github\.com/.+\.c#L\d+", link) for link in links))
        more = self.one('.branch a[href*="tests.html"]')
        count = int(re.search(r"\d+", more.get_attribute("textContent"))[0])
        with self.styled(UNSEEN):
            self.browser.get(more.get_attribute("href"))
        self.assertEqual(len(self.shown_rows()), count + 3)

    def shown_rows(self):
        return self.browser.execute_script(
            "return [...document.querySelectorAll('.sortable tbody tr:not([hidden])')]"
            ".map(row => [...row.cells].map(cell => cell.textContent))")

    def test_the_register_filters_and_sorts(self):
        self.open("register/index.html")
        everything = self.shown_rows()
        Select(self.one("select[name=port]")).select_by_visible_text("ACE")
        Select(self.one("select[name=status]")).select_by_visible_text("foreign")
        wanted = [row for row in everything if row[5] == "foreign" and "ACE" in row[3]]
        self.assertTrue(0 < len(wanted) < len(everything))
        self.assertEqual(self.shown_rows(), wanted)
        self.browser.refresh()
        self.assertEqual(self.shown_rows(), wanted)
        self.all("th button")[7].click()
        shifts = [float(row[7].split()[0]) for row in self.shown_rows() if row[7].endswith(" m")]
        self.assertGreater(len(set(shifts)), 3)
        self.assertEqual(shifts, sorted(shifts, reverse=True))

    def test_the_register_opens_on_what_matters(self):
        self.open("register/port.ACE.html")
        rows = {row[0]: row for row in self.shown_rows()}
        self.assertIn("ACE-9", list(rows)[:3])
        self.assertGreater(list(rows).index("ACE-10"), list(rows).index("AD-55"))
        self.assertEqual(rows["AD-55"][4:6], ["has it, runs it", "retired"])
        for words in ("hillside stick", "stops dead"):
            self.one("input[name=containing]").send_keys(Keys.CONTROL, "a", Keys.NULL, words)
            self.assertIn("ACE-9", [row[0] for row in self.shown_rows()])
            self.assertLess(len(self.shown_rows()), 5)

    def test_a_stepper_opens_where_it_can_go_forward(self):
        self.open("notes/airborne-hits.html")
        self.assertEqual(self.one(".stepper input").get_property("value"), "1")

    def test_a_figure_steps_and_leads_to_a_branch(self):
        self.open("notes/plumb-fall.html")
        self.one(".tick-branches summary").click()
        self.assertIn("contact", self.one(".tick-state").text)
        landed = self.one(".panels .shown .body").get_attribute("cy")
        self.one('.stepper [aria-label="Previous step"]').click()
        self.assertNotIn("contact", self.one(".tick-state").text)
        self.assertLess(float(self.one(".panels .shown .body").get_attribute("cy")), float(landed))
        self.one(".stepper input").send_keys(Keys.ARROW_RIGHT)
        link = self.one(".tick-branches .fresh a")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", link)
        link.click()
        self.one(".cite:target")
        self.assertIn("/physics/", self.browser.current_url)

    def test_each_total_opens_a_list_of_that_length(self):
        self.open("coverage/index.html")
        totals = self.js("""[...document.querySelectorAll('.tiles .total, p .total, #grades + div .total'),
            ...document.querySelector('td [href*="untaken"]').closest('tr').querySelectorAll('.total')]
            .map((link) => [link.textContent, link.href])""")
        self.assertGreater(len(totals), 20)
        with self.styled(UNSEEN):
            for url, count in sorted({(url, count) for count, url in totals}):
                self.browser.get(url)
                shown = self.js("(document.querySelector(':target + *') || document)"
                                ".querySelectorAll('tbody tr:not([hidden])').length")
                self.assertEqual(shown, int(count.replace(",", "")), url)

    def test_whatever_is_excused_has_its_reason(self):
        with self.styled(UNSEEN):
            self.open("coverage/branches.html?grade=host")
            self.assertGreater(min(len(row[3]) for row in self.shown_rows()), 3)
            self.open("coverage/gaps.html")
            self.assertNotIn("The same.", self.each("main")[0])

    def load_for_measuring(self, urls):
        """Loads each page, to be laid out once it is whole, and never painted."""
        spared = "" if os.environ.get("ALL") else ".scroll tr:nth-child(n + 60) { display: none }"
        with self.styled(f"{UNSEEN} html {{ visibility: hidden }} {spared}"):
            for url in urls:
                self.browser.get(f"{SITE}/{urllib.parse.quote(url)}")
                self.js("document.documentElement.classList.add('measured')")
                yield url

    def test_pages_fit_and_have_contrast(self):
        for url in self.load_for_measuring(PAGES):
            for width, scheme in ((360, "dark"), (1280, "light")):
                with self.subTest(url=url, width=width):
                    self.dress(width, scheme)
                    self.assertFalse(self.is_too_wide())
                    self.assertEqual(self.browser.execute_script(FAINT_TEXT), [])

    def pages_to_measure(self):
        texts = {str(path.relative_to(FOLDER)): path.read_text() for path in sorted(FOLDER.rglob("*.html"))}
        if os.environ.get("ALL"):
            return list(texts)
        chosen = {url for url in texts if url.startswith("coverage/") or '"grade line"' in texts[url]}
        for pattern, size, count in ((r"--indent:(\d+)", int, 4), (r">([^<>\s]{40,})<", len, 4),
                                     (r'<math display="inline".*?</math>', len, 2),
                                     (r"Previous</small>\w+</a><a [^>]*><small>Next</small>\w+", len, 2)):
            worst = {url: max(map(size, re.findall(pattern, texts[url])), default=0) for url in texts}
            chosen.update(sorted(worst, key=worst.get)[-count:])
        return sorted(chosen.union(list(texts)[::20]))

    def test_no_page_is_wider_than_its_window(self):
        widths, too_wide = [390, 1280], []
        self.resize(widths[0])
        for url in self.load_for_measuring(self.pages_to_measure()):
            for width in widths:
                if width != widths[0]:
                    self.resize(width)
                if self.is_too_wide():
                    too_wide.append((url, width))
            widths.reverse()
        self.assertEqual(too_wide, [])

    def test_the_bar_shows_every_part_unless_on_a_phone(self):
        self.open("manual/playground.html")
        for width in (961, 1120, 1233, 1280):
            self.resize(width)
            needed, given = (self.each(".sections", size) for size in ("scrollWidth", "clientWidth"))
            self.assertEqual(needed, given, width)

    def test_a_phone_shows_whole_rows_listings_and_deep_code(self):
        for url in ("register/index.html", "notes/sled-friction.html"):
            self.open(url, 390)
            boxes = self.all(".scroll:has(.sortable, .listing)")
            self.assertTrue(boxes)
            for box in boxes:
                self.assertEqual(box.get_property("scrollWidth"), box.get_property("clientWidth"), url)
        line = self.one("div.line > code")
        self.js("arguments[0].parentElement.style.setProperty('--indent', 70)", line)
        self.assertLess(float(line.value_of_css_property("padding-left")[:-2]), 390 / 2)

    def test_a_chapter_reads_without_scripts(self):
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled",
                        {"value": False})
        self.open("physics/ground.html")
        self.assertEqual(self.all(".expand"), [])
        self.assertFalse(self.one("#lookup-box").is_displayed())
        self.all('[id="chunk.meet-the-ground"] .use')[1].click()
        self.one(".chunk:target summary").click()
        self.assertIn("OBJECTINFO::validate_walkable", self.one(".chunk:target .branch").text)


if __name__ == "__main__":
    unittest.main()
