"""A farm of a hundred relations: five families of crops, each with its own pests, and a few links left out."""

from kg_builder.records import Entry, Link, Statement, Subject

FAMILIES = {
    "Brassicaceae": (
        "cabbage, kale, broccoli, cauliflower, kohlrabi",
        "cabbage aphid, diamondback moth, harlequin bug, swede midge, flea beetle",
    ),
    "Solanaceae": (
        "tomato, potato, eggplant, tomatillo, pepper",
        "hornworm, colorado beetle, tuber moth, psyllid, russet mite",
    ),
    "Cucurbitaceae": (
        "cucumber, melon, pumpkin, zucchini, watermelon",
        "squash bug, vine borer, pickleworm, melon fly, cucumber beetle",
    ),
    "Poaceae": ("wheat, barley, oat, rye, triticale", "hessian fly, greenbug, frit fly, stem sawfly, chinch bug"),
    "Fabaceae": ("pea, lentil, chickpea, cowpea, soybean", "pod borer, bean weevil, seed beetle, bean fly, pod bug"),
}
LEFT_OUT = {
    ("kohlrabi", "cabbage aphid"),
    ("kohlrabi", "swede midge"),
    ("eggplant", "hornworm"),
    ("melon", "squash bug"),
    ("rye", "greenbug"),
    ("lentil", "pod borer"),
}


def entries():
    found = [Entry(Subject("neem oil", "input"), curated=True)]
    for family, (crops, pests) in FAMILIES.items():
        pests = [Subject(pest, "pest") for pest in pests.split(", ")]
        found += [Entry(pest, (Statement("control", "Cover the crop with mesh."),), curated=True) for pest in pests]
        for crop in crops.split(", "):
            links = tuple(Link("has_pest", pest) for pest in pests if (crop, pest.name) not in LEFT_OUT)
            found.append(Entry(Subject(crop, "crop"), (Statement("taxonomy", family, "family"),), links, curated=True))
    return found


def suggested(app, entity):
    return [found.entity for found in app.suggest(entity)]
