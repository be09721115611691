# What is no part of an article. Entries are regular expressions, matched as whole words in any case.

tags: >-
  script | style | noscript | template | title | nav | footer | button | select | textarea | input | svg | canvas |
  iframe | object | video | audio | figcaption | dialog | menu | del | s | strike | math | map | rt
inline_tags: >-
  a | abbr | b | bdi | bdo | big | button | cite | code | data | dfn | em | font | i | img | kbd | label | mark | nobr | q |
  ins | link | meta | small | span | strong | sub | sup | time | tt | u | var | wbr
roles: navigation | search | dialog | alertdialog | contentinfo | tablist | menu | menubar | tooltip | img | alert

# In a class or id, after splitting it into words.
classes: >-
  smwfact | nav | navbar | navigation | navbox | menu | menus | submenu | breadcrumbs? | masthead | footer | toc |
  table of contents | pagination | pager | skip | comments? | commentlist | respond | disqus | reviews? |
  testimonials? | replies | reply | discussion | ratings? | ads? | adverts? | advertis\w+ | adsbygoogle | adslot |
  sponsor\w* | promo\w* | affiliate | cta | newsletter | subscribe | subscription | signup | sign up | cookies? |
  consent | gdpr | share | sharing | sharedaddy | social | related | relatedposts | recommended | recommendations |
  teasers? | upsells? | cross sells | recirc\w* | trending | popular | read next | more stories | outbrain | taboola |
  modal | popup | popover | tooltip | byline | author | bio | post meta | entry meta | tags | tagcloud | price | cart |
  references? | reflist | footnotes? | citation | hatnote | dablink | noprint | metadata | ambox | editsection |
  catlinks | printfooter | sitesub | thumb | thumbcaption | gallery | wp caption | image caption | infobox caption |
  credit | sr only | screen reader text | visually hidden | missing info | disclaimer | copyright | login |
  mw category | mw pages | mw subcategories | doc info | page id | lastmod

# What bears one of these may well outweigh the article, and is read only if the page has nothing else.
bulky: comments? | commentlist | respond | disqus | reviews? | replies | reply | testimonials? | references? | reflist | navbox

# A hidden element that the reader can open.
panels: faq\w* | tabpanel | tabs? | tabcontent | pane | panel | accordion\w* | collaps\w+ | toggle content | answer

# A class that only describes the page or the layout around an article.
# A page builder calls every block a widget.
layout_classes: >-
  (?:has|with|no|without|tag|category|page|layout|template|single|is)[-_]\S+ |
  (?:elementor|so|siteorigin|hs_cos_wrapper)[-_]\S*widget\S* | widget Blog

# These may hold a fact box, but their prose is not the article's.
margins: sidebar | side bar | aside | widget | rail | banner

labels: label | title | key | term | heading | header | name | caption | question

# Whole headings, whose sections are left out.
headings: >-
  (?:keep|continue) reading | from (?:our|the) (?:readers|community|forum|shop|sponsors?|partners?) |
  .* (?:wrote|writes|says|said|replied|commented) | community (?:tips|notes|comments) |
  (?:a )?(?:word|message) from .* | partner content | promotion | don[\'’]t miss | (?:table of )?contents |
  on this page | in this (?:article|guide) | jump to.* | references?(?: and \w+)? | sources? | notes and references |
  footnotes | citations | bibliography | further reading | literature(?: cited)? | see also | external links |
  (?:useful|important|quick) links | links | gallery | (?:photos|images|videos?) | related(?! (?:pests|diseases|species|plants|crops))\b.* |
  you (?:may|might) (?:also |be )?(?:like|enjoy|love|interested)\b.* |
  (?:readers|customers|people) also.* | (?:read|learn|see|explore|discover) (?:more|next|also).* |
  more (?:from|like|on|in|about|articles|guides|stories|posts|to|growing guides|reading).* | up next |
  recommended(?: for you| reading| articles| products| posts)? | (?:most )?popular(?: posts| articles| guides| now)? |
  (?:recent|latest|similar|other|featured|top) (?:posts|articles|news|stories|guides|products|comments) | trending.* |
  (?:\d+ )?(?:(?:readers?|users?|visitors?|members?|customer|your)(?:['’]s?)? )?(?:comments?|reviews?|responses?|replies)(?: \(\d+\))? |
  (?:your|readers?|users?|members?|visitors?)(?:['’]s?)? (?:\w+ (?:and|&) )?(?:comments?|questions|tips|experiences?|feedback).* |
  comments (?:and|&) (?:tips|questions|reviews|feedback) | ask (?:a|an|our|the) (?:questions?|experts?|team|community) |
  (?:\d+|one) (?:comments?|thoughts?|responses?|replies|reviews?) (?:on|to|for) .* | (?:leave|add|post|write) an? (?:comment|reply|review|response|note|question)s? |
  (?:readers?|growers?|gardeners?)(?:['’]s?)? (?:questions|tips|notes|say|letters).* |
  what (?:our )?\w+ (?:say|are saying) | join (?:the|our) .* | have your say | discussion | share(?: (?:this|on|it|with|your|the)\b.*)? | subscribe.* |
  sign up.* | .*newsletter.* | follow us.* | about (?:the authors?|us|me) | authors? | acknowledge?ments?.* |
  advertisement | sponsored.* | shop\b.* | buy(?: (?:now|online|this|our|from)\b.*)? | special offers? | availability | shipping.* | tags | categories |
  navigation.* | contact(?: us)? | disclaimer | get involved | donate.* | support us

# Of those, these may also head part of the article, and are read if much prose stands under them.
doubtful_headings: >-
  newsletter | get involved | availability | categories | more (?:on|about) | learn more | related | recommended |
  gallery | photos | images | videos? | sources? | shipping | popular | other

# Whole values that say nothing.
placeholders: >-
  (?:none|nothing|not)(?: yet)? (?:listed|specified|available|given|recorded|stated|applicable|set|entered) |
  unknown(?: \w+)? | n/?a | no (?:data|information)(?: available)? | tb[acd] | null | nan | coming soon | x \w+

# Sentences that speak of the site or sell something.
boilerplate: >-
  [$£€₹] ?\d+(?:[.,]\d+)? | click link | has \d+ \w+ uses listed | for sale | available to order |
  (?:last |text |table )updated | last (?:modified|edited|reviewed) | edit this page | click (?:here|the|on) |
  this (?:page|article|table|section|post|site|website|guide|publication|list) | (?:is|are) no [\w ]{1,30} listed |
  do you know of | help us | sign up | subscribe | newsletter | cookies | log ?in | all rights reserved | affiliate |
  (?:buy|order|shop) (?:now|today|online|our|yours) | you can order | add to (?:cart|basket) |
  free (?:shipping|delivery) | \d+% off | (?:discount|promo|coupon|use) code | give us a call |
  (?:contact|call|follow) us | read more | learn more | (?:see|check out|read|visit|browse) our | may(?: also)? like |
  jump to | from wikipedia | is a common name (?:for|used) | javascript | archived copy | links may be broken |
  sold as | advertisement | sponsored

# The few of those that are no use even as a quotation.
sales_talk: >-
  click (?:here|link) | has \d+ \w+ uses listed | edit this page | (?:is|are) no [\w ]{1,30} listed | do you know of |
  last (?:modified|edited) | (?:text|table) updated | sign up (?:for|to|now|today) | subscribe | our newsletter |
  uses? cookies | all rights reserved | affiliate | (?:buy|order|shop) (?:now|today|online|our|yours) |
  you can order | add to (?:cart|basket) | free (?:shipping|delivery) | \d+% off | (?:discount|promo|coupon|use) code |
  give us a call | (?:contact|call|follow) us | from wikipedia | javascript | links may be broken | advertisement
