# What shows how a document is put together. Entries are regular expressions, matched as whole words in any case.

# Plain words that keep their hyphen when a line ends on it.
compound_openers: >-
  well | self | non | semi | half | high | low | long | short | cool | warm | cold | soil | seed | air | free | full |
  deep | side | top | cross | one | two | three | four | five | six | day | week | year | dark | light | fast | slow |
  early | late | disease | drought | frost | leaf | post | mid | ill | open | hand | home | rain | sun | water

# Plain words on which no sentence ends.
dangling: a | an | the | of | to | at | and | or | about | by | with | from | than | for | in | between | every | per

# In a slide's title.
continued: >-
  cont(?:d|['’]d|inued|inuation)?

# Whole headings.
contents: >-
  (?:table of |list of )?(?:contents?|tables|figures|plates) | index
back_matter: >-
  references?(?: cited)? | bibliography | literature cited | further reading | acknowledge?ments?
# Starts a table's caption, or a picture's.
table_caption: >-
  table [\dIVX][\w.-]* | table(?=:) | chart \d+
figure_caption: >-
  (?:figure|fig\.?|photo|plate|picture) ?\d[\w.-]*
part: >-
  (?:chapter|section|part|unit|module|lesson|appendix|annex) (?:\d+|[IVX]+|[A-H]|one|two|three|four|five|six|seven|eight|nine|ten)
remark: >-
  n\.? ?b\.? | notes? | caution | warning | important | remember | tip | source | key | or | and

# A line with one of these names a publisher or a series, and no subject.
letterhead: >-
  universit\w+ | college | ministry | department | institut\w+ | trust | foundation(?! (?:seed|stock)) | council | association | society |
  agency | authority | bureau | government | republic | research cent(?:re|er) | extension | cooperative | company |
  ltd | inc | international | isbn | issn | copyright |
  (?:fact ?sheet|bulletin|leaflet|circular|publication|note|series|volume|issue)(?: no\.?)? ?\d+

# In the sentence above a table.
points_below: table | chart | below | following | as follows

# Plain words: the topics whose sections hold no section on another topic.
narrow_topics: soil | ph | temperature | water | light | fertilizer | spacing | planting_time | pruning | yield | storage
# A section with three of these is on a crop, whatever its name.
crop_topics: soil | spacing | planting_time | planting_method | harvest | fertilizer | varieties
# These are over long before the harvest.
early_stages: nursery | seed-? ?beds?
field_stages: (?:main )?field | main crop | transplanting | planting out
