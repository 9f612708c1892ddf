title: Rule book
tip: Read the rules, with pictures
chapters: Chapters
previous: Back
next: Next
first_page: This is the first page.
last_page: This is the last page.
ours: Our rule
advice: "**Tip:** {tip}"
