# How English speakers say where they are. Patterns are regular expressions, matched in any case; a line break in one is ignored.

# These end just before a place's name. After `living`, even an unknown name is taken for a place.
living: |-
  \b(?:(?:i ?a?m|i'm|we ?a?re|we're|live|living|lives|stay|staying|based|located|farm(?:ing)? is|here)\s+(?:here\s+)?(?:in|near|outside|from)|
  (?:^|\. )from|moved (?:from \w+ )?to|location(?: is|:)?|(?:farmer|gardener|writing|calling) (?:in|from))\s+(?:the\s+)?$
near: \b(?:in|near|around|outside|within|across|at)\s+(?:the\s+)?$
# Enough before a country or a state, though not before a town.
weak: \b(?:for|of|about)\s+(?:the\s+)?$
# A place after these is where something else is: "seed from Peru".
elsewhere: \b(?:from|to|than|like)\s+(?:the\s+)?$
# A turn with one of these asks something, and does more than say where the asker is.
asking: \b(?:what(?! about| if)|when|how(?! about)|which|why|where|can|should|is it|does|do)\b
# What follows a name that is part of a longer one: "Kentucky bluegrass", "New Zealand spinach".
compound: |-
  \s+(?:blue ?grass|wonder|spinach|white|red|giant|rock|flax|creeper|popp(?:y|ies)|cedar|pine|spruce|fir|maple|oak|thistle|
  jet|craig|sprouts?|nuts?|beans?|grass|fowl|pigs?|hens?|cows?|goats?|sheep|cattle|ducks?|breed|variety|beetles?|rose|lil(?:y|ies)|
  navel|oranges?|sweet|gold|green|tall|dwarf|disease|wilt|mix(?:ture)?|salts?|method|weave|style|chop|cherr(?:y|ies)|brown|black)\b
zone: \b(?:(?:usda|hardiness|growing|grow|garden(?:ing)?|planting)\s+)*(?:(?:zone|zn|usda|z(?=\d))[\s:#-]*|(?<=in )(?=\d\d?[ab]\b))(1[0-3]|[1-9]) ?([ab])?\b

around: in near i am m we are here it is its if for the area region state province county district oh sorry actually no
in_place: "{question} in {place}"

# Parts of a country, with the share of the compass that each stands for.
compass: {north: north northern upstate upper, south: south southern, east: east eastern, west: west western,
  centre: central coastal rural middle mid}

# Names that are never taken for a place, and those that need both a capital and words such as "I live in".
never: central northern southern eastern western north south east west northeast northwest southeast southwest coast
  northeastern northwestern southeastern southwestern centre center capital lakes plateau savannah march may spring
  summer winter rabi kharif boro aman bore same mango orange lemon salt sale can man wa ho bo nice mobile normal split
  independence surprise enterprise paradise sunrise union university commonwealth roma bush grove
doubtful: jersey guernsey turkey guinea chile leghorn reading bath hereford suffolk sussex hampshire berkshire plymouth
  buffalo sahiwal ongole mehsana sirohi valencia victoria lima brussels columbia phoenix bermuda china

# Other names, as the gazetteer's name and country. One in capitals counts only so written, or after "in".
aliases:
  United States:US: USA, US, America, United States of America, the States
  United Kingdom:GB: UK, Britain, Great Britain
  Zimbabwe:ZW: Zim, Matabeleland, Mashonaland
  South Africa:ZA: RSA, Highveld, Lowveld
  New Zealand:NZ: NZ, Aotearoa
  Australia:AU: Aus, Oz
  Nigeria:NG: Naija
  The Netherlands:NL: Holland, Netherlands
  Ivory Coast:CI: Cote d'Ivoire
  Democratic Republic of the Congo:CD: DRC, Congo, DR Congo
  Eswatini:SZ: Swaziland
  Czechia:CZ: Czech Republic
  Myanmar:MM: Burma
  United Arab Emirates:AE: UAE
  Uttar Pradesh:IN: UP
  Madhya Pradesh:IN: MP
  Andhra Pradesh:IN: AP, Andhra
  Himachal Pradesh:IN: HP, Himachal
  Arunachal Pradesh:IN: Arunachal
  Tamil Nadu:IN: Tamilnadu
  West Bengal:IN: Bengal, WB
  Odisha:IN: Orissa
  Jammu and Kashmir:IN: Kashmir
  Maharashtra:IN: Vidarbha, Marathwada, Konkan
  Gujarat:IN: Saurashtra, Kutch
  Bengaluru:IN: Bangalore
  Mumbai:IN: Bombay
  Kolkata:IN: Calcutta
  Mysuru:IN: Mysore
  Khyber Pakhtunkhwa:PK: KPK
  Nepal:NP: Terai
  Kwazulu-Natal:ZA: KZN, Natal
  Johannesburg:ZA: Joburg, Jozi
  Nairobi:KE: Ukambani
  Nakuru:KE: Rift Valley
  New South Wales:AU: NSW
  Queensland:AU: QLD
  Victoria:AU: VIC
  Tasmania:AU: TAS, Tassie
  British Columbia:CA: BC
  Saskatchewan:CA: Canadian prairies
  New York:US: NYC, Long Island
  California:US: SoCal, NorCal, Cali, Bay Area
  Washington:US: Pacific Northwest, PNW
  Massachusetts:US: New England
  Illinois:US: Midwest, Corn Belt
  North Carolina:US: Carolinas
  England:GB: Yorkshire, Sussex, Midlands, East Anglia, Cheshire, Berkshire, Northumberland
# A state's code is no place when it is also one of these words, unless a town comes before it.
not_codes: NE PR IN OR ME OK HI OH ON ID AS UP LA DE MA PA AL CO MS AI PH ML NO SO
