# The world's main farming regions. Model-written; the dates are typical of lowland or the main farming districts.
#
# `places` are countries ("ZW"), states ("US-IA"), zones ("zone-6") and boxes within a country ("NG:10,14,2,15" is
# south, north, west and east), and `names` are districts or towns as "KE:Nakuru". The most exact match wins.
# `frost` is the last of spring and the first of autumn. `windows` are planting times, by crop or by a group of
# crop_groups.yaml, each with an optional label; "none" means that it does not suit. A crop with no window of its own
# is placed by its group's window, or else by the frosts. `like` takes whatever is left out from another region.

# The areas that a fact's conditions may name, by their countries.
areas:
  South Asia: IN PK BD NP LK BT AF MV
  Southeast Asia: PH ID MY TH VN KH LA MM SG BN TL
  Southern Africa: ZA ZW ZM MW MZ BW NA LS SZ AO MG
  East Africa: KE UG TZ RW BI ET SO SS ER DJ
  West Africa: NG GH CI SN ML BF NE BJ TG GN SL LR GM GW MR CM
  Africa: ZA ZW ZM MW MZ BW NA LS SZ AO MG KE UG TZ RW BI ET SO SS ER DJ NG GH CI SN ML BF NE BJ TG GN SL LR GM GW MR CM
    TD SD CF CD CG GA GQ EG LY TN DZ MA MU
  North America: US CA MX
  Europe: GB IE FR DE NL BE LU DK NO SE FI IS EE LV LT PL CZ SK AT CH HU SI HR RS BA ME MK AL GR BG RO MD UA BY IT ES PT
    MT CY RU JE GG IM XK
  Australia: AU NZ

# The country whose seasons stand for an area's, when an asker names no more than the area.
typical: {South Asia: IN, Southeast Asia: TH, Southern Africa: ZW, East Africa: KE, West Africa: GH, Europe: DE,
  North America: US}

# Where farmers do not count in hectares and kilograms.
units:
  imperial: US
  kg_per_acre: IN PK BD LK KE UG TZ GH MW

# Countries whose seasons differ so much that the country alone gives only a rough answer.
varied: US CA AU IN CN BR ZA NG KE TZ GH ET MX AR RU

regions:
  # Africa
  southern-africa:
    name: the summer-rain lands of southern Africa
    climate: tropics
    southern: true
    rains: Nov-Mar
    places: ZW ZM MW MZ AO MG MU TZ:-12,-5.5,29,41 CD:-14,-6,12,31
    seasons: {dry season: May-Sep, summer: Oct-Mar, winter: Apr-Jul}
    windows:
      summer field crop: mid Nov-Dec (with the first good rains)
      maize: late Oct-mid Dec (with the first good rains)
      cotton: mid Oct-early Dec
      tobacco: Sep (irrigated); mid Oct-mid Dec (with the rains)
      peanut: late Oct-early Dec (with the first good rains)
      soybean: mid Nov-Dec
      sorghum: mid Nov-Dec
      pearl millet: mid Nov-mid Jan
      sunflower: Dec-mid Jan
      cowpea: Dec-Jan
      bean: Jan-Feb (rain-fed); Aug-Sep (irrigated)
      sweet potato: Nov-Feb
      potato: Feb-Apr; Aug-Nov
      wheat: May-mid Jun (irrigated)
      winter grain: late Apr-mid Jun (irrigated)
      cool field crop: Mar-May (irrigated)
      warm vegetable: Aug-Jan
      tomato: Aug-Nov; Feb-Apr (where there is no frost)
      cool vegetable: Feb-Aug (irrigated)
      cabbage: Feb-Sep
      onion: Feb-May
      garlic: Mar-May
      pea: Mar-Jul
      tropical root: late Oct-Dec
      tropical tree: Nov-Jan
      deciduous tree: Jun-Aug
  kalahari:
    like: southern-africa
    name: the dry lands of Botswana and Namibia
    rains: Nov-Apr
    places: BW NA
    windows: {summer field crop: late Nov-Jan (after good rain), maize: late Nov-mid Jan, sorghum: late Nov-Jan}
  highveld:
    like: southern-africa
    name: the summer-rain parts of South Africa
    climate: temperate tropics
    rains: Oct-Mar
    frost: [Sep 10, May 10]
    places: ZA LS SZ
    seasons: {dry season: May-Sep}
    windows:
      maize: Oct-mid Dec
      summer field crop: late Oct-mid Dec
      soybean: Nov-mid Dec
      sunflower: Nov-mid Jan
      bean: Oct-mid Jan
      potato: mid Aug-Dec
      tomato: mid Sep-Dec
      warm vegetable: mid Sep-Dec
      sweet potato: Oct-Dec
      wheat: late May-Jul
      cool vegetable: Feb-Apr; Aug-Oct
      cabbage: Jan-Apr; Aug-Oct
      pea: Mar; Jun-Aug
      spring bulb: Mar-May
      summer bulb: Aug-Oct
  southern-mediterranean:
    name: the winter-rain lands of the southern hemisphere
    climate: temperate
    southern: true
    rains: May-Sep
    places: ZA-WC AU-WA AU-SA CL
    windows:
      winter grain: late Apr-mid Jun
      rapeseed: mid Apr-mid May
      cool field crop: May-Jun
      summer field crop: Oct-Dec (irrigated)
      warm vegetable: Sep-Dec
      cool vegetable: Feb-May; Aug-Sep
      potato: Jul-Oct; Jan-Feb
      onion: Apr-Jul
      garlic: Mar-May
      tropical tree: Sep-Nov
      deciduous tree: May-Aug
      spring bulb: Mar-May
      summer bulb: Aug-Oct
  east-africa:
    name: the parts of East Africa with two rainy seasons
    climate: tropics
    rains: Mar-May (long rains); Oct-Dec (short rains)
    places: KE SO TZ:-5.5,0,29,41
    seasons: {long rains: Mar-Apr, short rains: Oct-Nov, dry season: Jan-Feb; Jun-Sep}
    windows:
      summer field crop: mid Mar-Apr (long rains); Oct-mid Nov (short rains)
      maize: Mar-Apr (long rains); Oct-mid Nov (short rains)
      bean: mid Mar-Apr (long rains); Oct-mid Nov (short rains)
      potato: Mar-Apr (long rains); Oct-Nov (short rains)
      winter grain: Mar-Jun (in the highlands)
      cool field crop: Apr-May; Oct-Nov
      warm vegetable: Mar-Apr; Sep-Nov; Jan-Dec (with irrigation)
      cool vegetable: Mar-May; Oct-Nov; Jan-Dec (with irrigation)
      tropical root: Mar-Apr; Oct-Nov
      tropical tree: Mar-May; Oct-Nov
      deciduous tree: Mar-May (in the highlands)
  western-kenya:
    like: east-africa
    name: western Kenya
    rains: Mar-Jun (long rains); Aug-Nov (short rains)
    places: KE:-1.2,2,33,36
    names: [KE:Trans Nzoia, KE:Uasin Gishu, KE:Nandi, KE:Vihiga, KE:Nyamira, KE:Nakuru]
    seasons: {long rains: Mar-Apr, short rains: Aug-Sep, dry season: Dec-Feb}
    windows:
      maize: Mar-Apr (long rains); Aug-mid Sep (short rains, below the highlands)
      summer field crop: Mar-Apr (long rains); Aug-Sep (short rains)
      bean: Mar-Apr (long rains); Aug-Oct (short rains)
      potato: Mar-Apr (long rains); Aug-Oct (short rains)
  great-lakes:
    like: east-africa
    name: the Great Lakes of Africa
    rains: Mar-May; Sep-Nov
    places: UG RW BI CD CG GA
    seasons: {long rains: Mar-Apr, short rains: Sep-Oct, dry season: Dec-Feb; Jun-Jul}
    windows:
      summer field crop: late Feb-mid Apr; mid Aug-mid Oct
      maize: late Feb-mid Apr; mid Aug-mid Oct
      bean: Mar-mid Apr; late Aug-mid Oct
      potato: Mar-Apr; Sep-Oct
      tropical root: Mar-Apr; Sep-Oct
      tropical tree: Mar-May; Sep-Nov
  tanzania:
    like: southern-africa
    name: Tanzania
    rains: Nov-Apr
    places: TZ
    seasons: {long rains: Mar-Apr, short rains: Oct-Nov, dry season: Jun-Oct}
    windows:
      maize: mid Nov-mid Jan (centre and south); Mar-mid Apr (north and coast)
      summer field crop: late Nov-Jan (centre and south); Mar-mid Apr (north and coast)
  ethiopia:
    name: the Ethiopian highlands
    climate: tropics
    rains: Mar-Apr (belg); Jun-Sep (kiremt)
    places: ET ER
    seasons: {meher: May-Jul, belg: Feb-Apr, long rains: May-Jul, short rains: Feb-Apr, dry season: Oct-Jan}
    windows:
      maize: Apr-early Jun
      sorghum: Apr-Jun
      teff: Jul-early Aug
      summer field crop: Jun-Jul
      winter grain: mid Jun-Jul
      chickpea: late Aug-Sep
      cool field crop: Jun-Aug
      potato: Feb-Mar; Jun
      warm vegetable: May-Jul; Oct-Feb (irrigated)
      cool vegetable: Jun-Jul; Oct-Feb (irrigated)
      tropical root: Mar-May
      tropical tree: Jun-Jul
      deciduous tree: Jun-Jul
  guinea-coast:
    name: the forest belt of West Africa
    climate: tropics
    rains: Mar-Jul (major season); Sep-Nov (minor season)
    places: NG GH CI BJ TG CM GQ LR
    seasons: {long rains: Mar-May, short rains: Aug-Sep, dry season: Nov-Feb}
    windows:
      maize: mid Mar-Apr (major season); Aug-mid Sep (minor season)
      summer field crop: Apr-May (major season); Aug-mid Sep (minor season)
      rice: Apr-Jun
      cowpea: Apr-May; Aug-Sep
      cassava: Mar-Jun; Aug-Oct
      yam: Nov-Apr
      tropical root: Mar-May
      warm vegetable: Mar-May; Aug-Sep; Oct-Dec (irrigated)
      cool vegetable: Sep-Dec (irrigated)
      winter grain: none
      cool field crop: none
      tropical tree: Apr-Jul
      deciduous tree: none
  savanna:
    like: guinea-coast
    name: the savanna of West Africa
    rains: May-Oct
    places: GN SL GW CF SS NG:8.3,11,2,15 GH:8.3,12,-4,2 CI:8.3,11,-9,-2 BJ:8.5,13,0,4 TG:8.5,12,-1,2 CM:7,14,8,17
    names: [NG:Niger, NG:Plateau, NG:Benue, NG:Nasarawa, NG:Kwara, NG:Taraba, NG:Adamawa, GH:Northern, GH:Upper East,
      GH:Upper West, GH:Savannah]
    seasons: {dry season: Nov-Mar}
    windows:
      maize: late May-early Jul
      summer field crop: Jun-mid Jul
      rice: Jun-Jul
      cowpea: mid Jul-Aug
      cassava: May-Jul
      yam: Feb-Apr
      tropical root: Apr-Jun
      warm vegetable: Jun-Jul; Oct-Dec (irrigated)
      cool vegetable: Oct-Dec (irrigated)
      winter grain: mid Nov-mid Dec (irrigated)
      tropical tree: Jun-Jul
  sahel:
    like: savanna
    name: the Sahel and the dry savanna
    rains: Jun-Sep
    places: SN ML BF NE TD SD GM MR NG:11,14,2,15
    names: [NG:Borno, NG:Yobe, NG:Jigawa, NG:Kebbi, NG:Zamfara]
    windows: {maize: Jun-mid Jul, summer field crop: mid Jun-Jul, cowpea: Jul-mid Aug, yam: none}

  # South Asia
  north-india:
    name: the northern plains of South Asia
    climate: tropics
    rains: late Jun-Sep
    places: IN PK IN-PB IN-HR IN-UP IN-DL IN-CH IN-RJ
    seasons: {kharif: Jun-Jul, rabi: Oct-Nov, zaid: Feb-Mar, summer: Feb-Apr, winter: Oct-Nov, dry season: Oct-Mar}
    windows:
      summer field crop: mid Jun-Jul (kharif)
      rice: mid May-mid Jun (nursery); mid Jun-Jul (transplanting)
      maize: Jun-mid Jul (kharif); mid Oct-mid Nov (rabi); late Jan-mid Feb (spring)
      cotton: mid Apr-May
      mung bean: mid Mar-mid Apr (summer); Jul (kharif)
      black gram: Mar-early Apr (summer); late Jun-Jul (kharif)
      cowpea: Mar-mid Apr (summer); mid Jun-Jul (kharif)
      pigeon pea: late May-early Jul
      sunflower: mid Jan-Feb
      sugarcane: mid Feb-Mar (spring); late Sep-Oct (autumn)
      wheat: late Oct-Nov (timely); Dec (late varieties, with less yield)
      winter grain: mid Oct-Nov (rabi)
      mustard: late Sep-Oct (rabi)
      rapeseed: Oct (rabi)
      toria: Sep
      chickpea: mid Oct-mid Nov (rabi)
      cool field crop: mid Oct-Nov (rabi)
      berseem: late Sep-Oct
      potato: Oct-early Nov
      onion: mid Oct-mid Nov (nursery); Dec-Jan (transplanting); Aug (transplanting for kharif)
      garlic: late Sep-early Nov
      pea: Oct-mid Nov
      cauliflower: Jul-Nov (early kinds first)
      cool vegetable: Sep-Nov
      tomato: Jul-Aug; Nov-Feb
      eggplant: Jun-Aug; Nov; Feb-Mar
      bean: Aug-Oct; late Jan-Feb
      melon: Feb-mid Mar
      watermelon: mid Jan-Mar
      warm vegetable: Feb-Mar; Jun-Jul
      tropical root: Apr-Jun
      tropical tree: Jul-Sep; Feb-Mar (irrigated)
      deciduous tree: Dec-mid Feb
      strawberry: late Sep-Oct
      spring bulb: Oct-Nov
      summer bulb: Feb-Mar; Sep-Oct
  central-india:
    like: north-india
    name: central and western India
    rains: mid Jun-Sep
    places: IN-MP IN-MH IN-GJ IN-CG IN-TS
    windows:
      cotton: Jun-mid Jul
      soybean: mid Jun-mid Jul (kharif)
      pigeon pea: mid Jun-mid Jul
      sorghum: mid Jun-mid Jul (kharif); mid Sep-mid Oct (rabi)
      peanut: mid Jun-mid Jul (kharif); mid Jan-mid Feb (summer, irrigated)
      rice: Jun (nursery); Jul-early Aug (transplanting)
      sunflower: Jul; Oct-mid Nov; mid Jan-mid Feb
      sugarcane: Jan-Feb; Jul-Aug; Oct-Nov
      onion: Jul-Aug (transplanting for kharif); mid Oct-mid Nov (nursery); Dec-Jan (transplanting)
      tomato: Jun-Jul; Sep-Nov; Jan-Feb
      warm vegetable: Jan-Mar; Jun-Jul
      tropical root: May-Jun
      tropical tree: Jun-Aug; Oct
  east-india:
    like: north-india
    name: eastern South Asia
    rains: Jun-early Oct
    places: BD NP IN-WB IN-BR IN-JH IN-OD IN-AS IN-TR
    seasons: {kharif: Jun-Jul, rabi: Oct-Dec, zaid: Feb-Mar, summer: Feb-Apr, winter: Oct-Dec, dry season: Nov-Mar}
    windows:
      rice: late May-Jun (monsoon nursery); Jul-mid Aug (transplanting); Nov-mid Dec (boro nursery);
        Jan-mid Feb (boro transplanting)
      jute: mid Mar-mid May
      maize: mid Oct-Nov (rabi); Feb-Apr (spring); late May-Jun (kharif)
      wheat: Nov-mid Dec
      mustard: mid Oct-mid Nov (rabi)
      toria: Oct-mid Nov
      potato: mid Oct-Nov
      cotton: Jun-Jul
      mung bean: mid Feb-Mar (summer); mid Aug-mid Sep
      black gram: mid Feb-Mar (summer); mid Aug-mid Sep
      peanut: Jun-Jul (kharif); Nov-Jan (rabi)
      sesame: Feb-Mar; Jul-Aug
      tomato: Sep-Dec
      eggplant: Sep-Nov; Feb-Mar; Jun-Jul
      pepper: Sep-Nov; Jan-Feb
      chili pepper: Sep-Nov; Jan-Feb
      bean: Oct-Nov; Jan-Feb
      warm vegetable: Jan-Apr; May-Jul
      tropical root: Mar-May
      tropical tree: May-Aug
  south-india:
    like: central-india
    name: southern India and Sri Lanka
    rains: Jun-Sep; Oct-Dec
    places: LK IN-TN IN-KA IN-AP IN-KL IN-PY IN-GA IN-AN
    seasons: {kharif: Jun-Jul, rabi: Oct-Nov, zaid: Jan-Feb, summer: Jan-Mar, winter: Oct-Nov, dry season: Jan-Apr}
    windows:
      rice: May-Jul (first season); Aug-Oct (second season); Dec-Jan (irrigated)
      maize: Jun-Jul; Sep-Oct; Jan-Feb (irrigated)
      finger millet: Jun-Aug; Dec-Jan (irrigated)
      cotton: Jun-Sep
      peanut: Jun-Jul; Nov-Jan (irrigated)
      mung bean: Jun-Jul; Sep-Oct; Jan-Mar
      black gram: Jun-Jul; Sep-Nov; Jan-Mar
      sesame: Jun-Jul; Nov-Mar
      sugarcane: Dec-Mar
      potato: May-Jul; Oct-Nov (on high ground)
      onion: May-Jul; Oct-Dec
      bean: Jun-Jul; Sep-Oct; Jan-Feb
      eggplant: May-Jul; Oct-Jan
      warm vegetable: Jun-Jul; Sep-Oct; Dec-Feb
      banana: Apr-May (rain-fed); Aug-Oct (irrigated)
      tropical root: Apr-Jun
      tropical tree: May-Sep
      deciduous tree: Jun-Jul (in the hills)
  himalaya:
    name: the Himalayan and north-eastern hills
    climate: temperate tropics
    rains: Jun-Sep
    places: BT IN-HP IN-UK IN-JK IN-LA IN-SK IN-AR IN-ML IN-MN IN-MZ IN-NL NP:27.6,28.4,84,88
    seasons: {kharif: Apr-Jun, rabi: Oct-Nov, summer: Mar-May, winter: Sep-Nov, dry season: Nov-Mar}
    windows:
      maize: Mar-mid Jun
      rice: Apr-early Jun (nursery); Jun-Jul (transplanting)
      summer field crop: May-mid Jul
      winter grain: mid Oct-Nov
      cool field crop: late Sep-mid Nov
      mustard: mid Sep-Oct
      potato: Jan-Apr; Aug-Sep
      garlic: Sep-Nov
      pea: Sep-Nov; Mar-Apr (high hills)
      cool vegetable: Aug-Nov; Mar-May (high hills)
      warm vegetable: Mar-Jun
      bean: Mar-Apr; Jul-Sep
      tropical root: Mar-May
      tropical tree: May-Aug
      deciduous tree: Dec-Feb
      strawberry: Sep-Nov
      spring bulb: Oct-Nov

  # The other tropics
  monsoon-tropics:
    name: the northern tropics with summer rains
    climate: tropics
    rains: May-Oct
    places: PH TH VN KH LA MM MX GT HN SV NI CR PA CU JM HT DO TT PR BZ VE CO GY BB TW HK US-HI
    seasons: {dry season: Nov-Apr}
    windows:
      summer field crop: May-Jul; Oct-Dec (irrigated)
      rice: May-Jul (wet season); Nov-Jan (dry season, irrigated)
      maize: May-Jun; Oct-Dec
      warm vegetable: Oct-Feb; May-Jun
      cool vegetable: Oct-Jan
      winter grain: Nov-Dec (on high ground)
      tropical root: Apr-Jun
      tropical tree: May-Aug
      deciduous tree: none
  southern-tropics:
    name: the southern tropics with summer rains
    climate: tropics
    southern: true
    rains: Oct-Apr
    places: BR ID TL PG FJ BO PY PE AU-NT AU:-22,-9,112,155
    seasons: {dry season: May-Sep}
    windows:
      summer field crop: Oct-Dec
      soybean: late Sep-mid Dec
      maize: Oct-Dec; Jan-Feb (second crop)
      warm vegetable: Mar-Aug (irrigated)
      cool vegetable: Apr-Jul
      winter grain: Apr-Jun (on high ground)
      tropical root: Sep-Dec
      tropical tree: Nov-Feb
      deciduous tree: none
  equatorial:
    name: the wet tropics
    climate: tropics
    rains: Jan-Dec
    places: MY SG BN EC MV
    windows: {summer field crop: Mar-May; Aug-Oct, warm vegetable: Jan-Dec, cool vegetable: Jan-Dec (on high ground),
      tropical root: Jan-Dec, tropical tree: Jan-Dec, winter grain: none, deciduous tree: none}

  # North America, by hardiness zone
  zone-3:
    name: places with very cold winters
    climate: temperate
    frost: [May 25, Sep 12]
    places: zone-1 zone-2 zone-3 US-AK US-ND CA-AB CA-SK CA-MB CA-YT CA-NT CA-NU CA-NL FI IS
    windows: {winter grain: late Apr-May (spring kinds); late Aug-mid Sep (winter kinds), maize: May, soybean: mid May-early Jun,
      rapeseed: May, cool field crop: late Apr-May, sweet potato: Jun}
  zone-4:
    like: zone-3
    name: places with long, cold winters
    frost: [May 15, Sep 25]
    places: zone-4 US-MN US-MT US-SD US-WY US-VT US-ME US-NH US-WI CA-QC CA-NB RU EE LV
    windows: {winter grain: Apr-mid May (spring kinds); Sep (winter kinds), maize: late Apr-May, soybean: May-early Jun}
  zone-5:
    name: places with cold winters
    climate: temperate
    frost: [May 5, Oct 5]
    places: zone-5 CA US-IA US-NE US-MI US-NY US-CO US-ID US-IL CA-ON CA-NS CA-PE
    windows: {winter grain: mid Sep-mid Oct, oat: late Mar-Apr, barley: late Mar-Apr, maize: mid Apr-mid May,
      soybean: late Apr-early Jun}
  zone-6:
    like: zone-5
    name: places with fairly cold winters
    frost: [Apr 25, Oct 15]
    places: zone-6 US US-OH US-IN US-PA US-MO US-KS US-MA US-CT US-RI US-WV US-UT US-KY US-NV US-NJ US-WA:45,50,-120,-116
      US-OR:41,47,-121,-116 CA-BC:48,60,-121,-114 US-AZ:34.4,37,-114,-108 KR CN AF
    windows: {winter grain: late Sep-Oct, oat: Mar-mid Apr, barley: Mar-mid Apr; mid Sep-early Oct}
  zone-7:
    like: zone-5
    name: places with cool winters
    frost: [Apr 10, Oct 30]
    places: zone-7 US-VA US-MD US-DE US-DC US-TN US-NC US-OK US-AR US-NM US-TX:33,37,-104,-100 JP
    windows: {winter grain: Oct-mid Nov, oat: late Feb-Mar; Oct, barley: Oct, maize: Apr-mid May, soybean: May-Jun,
      cotton: late Apr-May}
  zone-8:
    name: places with mild winters and hot summers
    climate: temperate
    frost: [Mar 20, Nov 15]
    places: zone-8 US-GA US-SC US-AL US-MS US-TX US-LA US-FL:29.5,32,-88,-80 CN:18,32,97,123
    windows: {winter grain: mid Oct-Nov, maize: Mar-Apr, soybean: late Apr-Jun, cotton: mid Apr-May, peanut: late Apr-May,
      tomato: late Mar-early May; Jul, onion: Oct-Nov; Jan-Feb, potato: Feb-mid Mar; Aug, garlic: Oct-Nov,
      cool vegetable: Feb-Mar; late Aug-Oct, spring bulb: Nov-Dec (after chilling), deciduous tree: Nov-Feb}
  zone-9:
    name: places with little frost and hot summers
    climate: temperate tropics
    frost: [Feb 15, Dec 10]
    places: zone-9 US-FL US-AZ US-TX:25,30.1,-100,-93 US-NV:35,37,-116,-114
    windows: {winter grain: Nov-mid Dec, summer field crop: Mar-May, maize: mid Feb-Apr, warm vegetable: mid Feb-Apr; Aug-mid Sep,
      okra: Mar-Jul, sweet potato: Mar-Jun, cool vegetable: late Sep-Feb, cool field crop: Oct-Dec, potato: Jan-Feb,
      garlic: Oct-Dec, onion: Oct-Jan, strawberry: late Sep-Nov, spring bulb: Dec-early Jan (after chilling),
      deciduous tree: Dec-Feb, tropical tree: Mar-May, tropical root: Mar-Apr}
  zone-10:
    like: zone-9
    name: places with no frost
    frost: []
    places: zone-10 zone-11 zone-12 zone-13 US-FL:24,27.5,-83,-79
    windows: {warm vegetable: Sep-Mar, cool vegetable: Oct-Feb, potato: Oct-Jan, summer bulb: Feb-Apr}
  pacific-northwest:
    like: western-europe
    name: the Pacific Northwest
    frost: [Apr 15, Oct 30]
    places: US-WA US-OR CA-BC
  mediterranean:
    name: lands with wet, mild winters and dry summers
    climate: temperate
    rains: Oct-Apr
    frost: [Mar 10, Nov 30]
    places: US-CA ES PT IT GR CY MT AL ME TR MA DZ TN LY EG IL LB SY JO PS IQ IR FR:41,44,2,10
    windows: {winter grain: late Oct-mid Dec, cool field crop: Nov-Feb, maize: late Mar-May, summer field crop: Apr-May,
      warm vegetable: late Mar-Jun, cool vegetable: Feb-Mar; Sep-Nov, potato: Feb-Mar; Aug, garlic: Oct-Dec,
      onion: Oct-Feb, broad bean: Oct-Dec, deciduous tree: Nov-Feb, tropical tree: Mar-May, spring bulb: Oct-Dec}
  arabia:
    like: zone-10
    name: hot deserts
    places: SA AE OM QA KW BH YE DJ

  # Europe
  western-europe:
    name: lands with mild winters and cool summers
    climate: temperate
    frost: [May 1, Oct 25]
    places: GB IE FR NL BE LU DK JE GG IM
    windows:
      winter grain: mid Sep-mid Nov (winter kinds); late Feb-mid Apr (spring kinds)
      rapeseed: mid Aug-early Sep
      maize: late Apr-mid May
      sugar beet: mid Mar-Apr
      potato: mid Mar-mid May
      broad bean: Feb-Apr; late Oct-Nov
      pea: Mar-Jun
      onion: Mar-Apr; Sep-Oct (autumn sets)
      garlic: Oct-Dec; Feb-Mar
      carrot: late Mar-mid Jul
      beet: Apr-Jul
      lettuce: Mar-Aug
      radish: Mar-early Sep
      spinach: Mar-May; Aug-Sep
      leek: Mar-Apr (sowing); Jun-Jul (planting out)
      parsnip: Mar-May
      cool vegetable: late Mar-Jul
      warm transplant: mid May-mid Jun
      warm vegetable: mid May-Jun
      bean: mid May-mid Jul
      deciduous tree: Nov-Mar
      spring bulb: Sep-Nov
      tulip: late Oct-Dec
  central-europe:
    name: central and eastern Europe
    climate: temperate
    frost: [May 8, Oct 10]
    places: DE PL CZ SK AT CH HU SI HR RS BA MK BG RO MD UA BY LT SE NO XK IT:44.3,48,6,14
    windows: {winter grain: mid Sep-Oct (winter kinds); Mar-Apr (spring kinds), rapeseed: mid Aug-early Sep,
      maize: mid Apr-mid May, sunflower: Apr-mid May, soybean: late Apr-mid May, sugar beet: late Mar-Apr, potato: Apr-mid May}

  # Australia, New Zealand and the south of South America
  southern-temperate:
    like: southern-mediterranean
    name: the temperate lands of the southern hemisphere
    rains: ""
    frost: [Sep 15, May 15]
    places: AU AU-NSW AU-VIC AR UY BR:-34,-25,-58,-47
    windows: {warm vegetable: late Sep-Dec, warm transplant: late Sep-Dec, potato: Aug-Dec, summer field crop: Oct-Dec,
      maize: late Sep-Dec, carrot: Aug-Mar, beet: Aug-Mar, lettuce: Aug-May, radish: Aug-May, pea: Mar-Sep}
  southern-cool:
    like: southern-temperate
    name: the cool lands of the southern hemisphere
    frost: [Oct 15, Apr 25]
    places: NZ AU-TAS AU-ACT
    windows: {warm vegetable: late Oct-Dec, warm transplant: late Oct-mid Dec, potato: Sep-Dec, maize: Oct-Nov,
      cool vegetable: Sep-Mar, garlic: Apr-Jul, onion: Jun-Sep, pea: Aug-Dec, broad bean: Mar-May; Aug-Sep,
      tropical tree: Oct-Nov (in frost-free spots)}
  southern-subtropics:
    like: southern-mediterranean
    name: the southern subtropics
    climate: temperate tropics
    rains: Nov-Mar
    places: AU-QLD AU-NSW:-31,-28,153,154 ZA-KZN:-32,-26,31,33
    seasons: {dry season: May-Sep}
    windows: {summer field crop: Sep-Jan, warm vegetable: Aug-Nov; Feb-Apr, cool vegetable: Mar-Aug, potato: Mar-Aug,
      garlic: Mar-Apr, onion: Mar-Jun, tropical root: Sep-Nov, tropical tree: Sep-Mar, strawberry: Mar-Apr}
