"""What a word's clause decides. The examples are invented and model-labelled."""

import pytest

from odio_desktop.corpus.lexicon import LANGUAGES, Term
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.lexicon.starter import starter
from odio_desktop.softening.methods import replacements, soften
from odio_desktop.softening.softener import Softened


def lexicon_of(language, *terms):
    if language == "pl":
        pytest.importorskip("morfeusz2")
    return Lexicon(language, terms)


@pytest.mark.parametrize(
    ("language", "expressions"),
    [
        (
            "es",
            "chingao, jodío, culiau, mal parido, hijueputa, hijo e puta, hdlgp, ctm, alv, webón, jilipollas",
        ),
        ("es", "hijos de la grandísima puta, hasta los mismísimos cojones, a tomar x culo, maricón, zorrón"),
        ("es", "agüeonao, cúlo, cabronah, culllll, archihija de puta, pen de jo, pelotduo, c t m, jodanc"),
        ("pl", "spier dalaj, ja prdole, chooj, gunwo, zajebscie, walcie się, bije konia"),
        ("pl", "suka, zdziro, ciulu, cwel, chwdp, jprdl, guwno, zahuj, kur..a, spier...aj, przecwelić"),
    ],
)
def test_finds_regional_shortened_split_and_respelt_words(language, expressions):
    finds = lexicon_of(language).find(expressions)
    assert [expressions[find.start : find.end] for find in finds] == expressions.split(", ")


@pytest.mark.parametrize(
    ("language", "vulgar", "innocent"),
    [
        ("es", "ese hp me cobró doble", "mi portátil hp no arranca"),
        ("es", "eres un hp", "un motor de 200 hp"),
        ("es", "es una perra", "mi perra duerme"),
        ("es", "no tiene huevos para venir", "compré huevos para la cena"),
        ("es", "menudo capullo", "es un capullo de rosa"),
        ("es", "una zorra", "la zorra y las uvas"),
        ("es", "calla ya, vecina perra", "adoptamos una perra"),
        ("es", "me voy a cojer a su primo", "voy a coger a los niños"),
        ("es", "así la chupaba", "llevaba la chupa de cuero"),
        ("es", "un ma ricon", "Mari con Marion en Malpartida"),
        ("pl", "a wal się", "dom wali się"),
        ("es", "ese joto", "bailan la jota"),
        ("pl", "głupia suka", "suka urodziła pięć szczeniąt"),
        ("pl", "ty szmato", "to szmata do podłogi"),
        ("pl", "ty pedale", "to pedał gazu"),
        ("pl", "tego ciula", "ciuła na rower"),
    ],
)
def test_a_word_with_two_senses_is_found_in_one(language, vulgar, innocent):
    lexicon = lexicon_of(language)
    assert lexicon.find(vulgar)
    assert lexicon.find(innocent) == []


def test_a_users_word_is_found_in_any_sense():
    assert Lexicon("es", [Term("perra")]).find("mi perra duerme")


@pytest.mark.parametrize(
    ("language", "text", "softened"),
    [
        ("es", "tu pinche camisa, las pinches leyes", "tu maldita camisa, las malditas leyes"),
        ("es", "es un mierdas, es una mierda", "es un miserable, es una porquería"),
        ("es", "no sé qué mierda pasa, estoy hecho mierda", "no sé qué diablos pasa, estoy hecho trizas"),
        ("es", "Hostia, le dio una hostia, es la hostia", "Ostras, le dio una bofetada, es la bomba"),
        ("es", "Da puto asco. Puto genio del barrio", "Da asco. Genio del barrio"),
        ("es", "vecinas mal paridas", "vecinas desgraciadas"),
        ("es", "no me toques los cojones", "no me toques las narices"),
        ("es", "la llamó puta y escribió «mierda» allí", "la llamó p*** y escribió «m*****» allí"),
        ("es", "calla, maricón", "calla, m******"),
        ("es", r"hola\nputo lunes", r"hola\nmaldito lunes"),
        ("pl", "mam to w dupie, jesteśmy w dupie", "mam to w nosie, jesteśmy w tarapatach"),
        ("pl", "spierdolił z lekcji, spierdolił zupę", "uciekł z lekcji, schrzanił zupę"),
        ("pl", "najebał się, odpierdol się", "upił się, odczep się"),
        ("pl", "mam w chuj roboty, jest w chuj zimno", "mam mnóstwo roboty, jest bardzo zimno"),
        ("pl", "gówno wiesz, chuj z tym", "guzik wiesz, mniejsza z tym"),
        ("es", "sois todos gilipollas, deja d joder", "sois todos idiotas, deja d fastidiar"),
        ("es", "Y una mierda, maldito puto", "Y un cuerno, maldito p***"),
        ("pl", "wyrzucić ch....a, istne spierdolenie", "wyrzucić c******, istne s***********"),
        ("pl", "ale z niego chuj, to chuj bzdura", "ale z niego drań, to c*** bzdura"),
        ("pl", "nie zawracaj dupy, dostaniesz gówno", "nie zawracaj głowy, dostaniesz guzik"),
        ("es", "eres el puto amo, qué puto golazo", "eres el mejor, qué golazo"),
        ("es", "hostia puta, ganamos", "madre mía, ganamos"),
        ("es", "es una mierda, deja de echar mierda", "es una porquería, deja de echar m*****"),
        ("es", "sos un boludo, hola boludo", "sos un tonto, hola b*****"),
        ("es", "tonto y pendejo", "tonto y bobo"),
        ("es", "m cago en la puta", "maldita sea"),
        ("es", "hdp mentirosas, callen hdp", "canallas mentirosas, callen h**"),
        ("pl", "siedź na dupie, ale z ciebie dupa", "siedź na pupie, ale z ciebie d***"),
        ("pl", "ma kij w dupie, jestem wyjebany", "ma kij w tyłku, jestem w*******"),
        ("pl", "za chuja nie wiem, robi za chuja", "za nic nie wiem, robi z* *****"),
        ("pl", "w chuj drogi, zajebiście trudny", "bardzo drogi, strasznie trudny"),
        ("es", "vago y gilipollas, hoy gilipollas", "vago e idiota, hoy idiota"),
        ("es", "yo me cago en el lunes, tu jodio perro", "yo m* **** ** el lunes, tu j**** perro"),
        ("pl", "z zajebistym psem, z chujowym kotem", "ze świetnym psem, z kiepskim kotem"),
        ("pl", "kurwy przyszły", "lafiryndy przyszły"),
        ("pl", "oglądam taką chujnie", "oglądam taką beznadzieję"),
    ],
)
def test_substitute_chooses_by_the_words_role(language, text, softened):
    assert soften(text, lexicon_of(language), "substitute") == softened


def test_a_synonym_that_would_clash_with_its_neighbour_gives_way_to_a_mask():
    lexicon = Lexicon("es", [Term("bosta", milder=("excremento",))])
    assert soften("esa bosta, bostas", lexicon, "substitute") == "esa b****, excrementos"


def test_the_users_choice_overrules_a_rule_but_a_saved_proposal_does_not():
    def softened(synonym):
        return soften("da puto asco", Lexicon("es", [Term("puto", milder=(synonym,))]), "substitute")

    assert softened("condenado") == "da condenado asco"
    assert softened("maldito") == "da asco"


def test_stretches_keep_their_words_when_one_is_dropped():
    text, lexicon = "Puto genio, da puto miedo verte", Lexicon("es")
    shown = Softened(soften(text, lexicon, "substitute"), replacements(text, lexicon, "substitute"))
    words = ("genio", "miedo", "verte")
    moved = [shown.moved(text.index(word), text.index(word) + len(word)) for word in words]
    assert [shown.text[start:end] for start, end in moved] == ["Genio", "miedo", "verte"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_of_a_listed_lemma_and_gives_no_swearing(language):
    listed, lexicon = starter(language), Lexicon(language)
    assert {*listed.only, *listed.unless, *listed.uses} <= listed.milder.keys()
    rules = [rule for rules in listed.uses.values() for rule in rules]
    patterns = [*listed.only.values(), *listed.unless.values(), *(pattern for pattern, _ in rules)]
    assert not any(pattern.fits("no expression is marked") for pattern in patterns)
    assert [new for _, new in rules if lexicon.find(new)] == []
