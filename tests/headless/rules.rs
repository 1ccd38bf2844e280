use proptest::prelude::*;
use vivarium::rule::{Rule, RuleSpec, Setup};

use crate::support::*;

#[test]
fn every_usual_spelling_is_read() {
    for (text, canonical) in [
        ("b3s23", "B3/S23"),
        ("S23/B3", "B3/S23"),
        ("s32b33", "B3/S23"),
        ("23/3", "B3/S23"),
        ("3/23", "B23/S3"),
        ("B3/23", "B3/S23"),
        ("23/B3", "B3/S23"),
        ("3/S23", "B3/S23"),
        (" B3 / S23 ", "B3/S23"),
        ("B3_S23", "B3/S23"),
        ("LIFE", "B3/S23"),
        ("/2", "B2/S"),
        ("B2", "B2/S"),
        ("S23", "B/S23"),
        ("b3/s23:t30,20", "B3/S23:T30,20"),
        ("Life:P64", "B3/S23:P64,64"),
        ("Day & Night", "B3678/S34678"),
        ("brian’s brain", "/2/3"),
        ("Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM"),
        ("b2cekin_s12", "B2-a/S12"),
        ("B2-ce3cekain/S4-twz4t", "B2-ce3-jqry/S4-wz"),
        ("B2cea/S4aceijkn", "B2ace/S4aceijkn"),
        ("b2s34h", "B2/S34H"),
        ("B2o/S2m34H", "B2o/S2m34H"),
        ("012/13v", "B13/S012V"),
        ("B2/S345/4", "345/2/4"),
        ("B2/S345/C4", "345/2/4"),
        ("B2S345C4", "345/2/4"),
        ("b2s2c3", "B2/S2c3"),
        ("g4b2s345", "345/2/4"),
        ("B2/S34/G3H", "34/2/3H"),
        ("23/3/2", "B3/S23"),
        ("MAPAAD//w==/7", "MAPAAD//w/7"),
        ("R5,C2,S33-57,B34-45", "R5,C0,M1,S34..58,B34..45,NM"),
        ("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("g4r5b34t45s34t58", "R5,C4,M1,S34..58,B34..45,NM"),
        ("r2,c1,m0,s5..9,b7..8,nn", "R2,C0,M0,S5..9,B7..8,NN"),
        ("R2,C3,S8,2-4,5,B,N+", "R2,C3,S2-5,8,B,N+"),
        ("R5, C0, M1, S34..58, B34..45, NM", "R5,C0,M1,S34..58,B34..45,NM"),
        ("r2b000060s0000f0", "R2,C0,M1,S6..9,B6..7,NM"),
        ("r2b000008s03ff00", "R2,C0,M1,S10..19,B4..4,NM"),
        ("g5r2b00000bs800005z", "R2,C5,S0-1,3,24,B1-2,4"),
        ("r1b04s3az", "R1,C2,S0,2,4-6,B3"),
        ("r2b000004s000000", "R2,C2,S,B3"),
        ("g3b2s34h", "34/2/3H"),
        ("23 / 36 : T 30, 20", "B36/S23:T30,20"),
        ("B2 / S34 H", "B2/S34H"),
        ("LeapLife", "B2n3/S23-q"),
        ("faders", "2/2/25"),
        ("HexLife", "B3o/S234mp6H"),
        ("hex life", "B2o3m56/S2mo4oH"),
        ("3-4 Life", "B34/S34"),
        ("Maze with Mice", "B37/S12345"),
        ("Conway--", "B3/S2-ei3"),
        ("2_2k", "B2k/S2"),
        ("Life History", "LifeHistory"),
        ("Hex Life History", "B2o3m56/S2mo4oHHistory"),
        ("b3s23history", "LifeHistory"),
        ("HighLifeHistory", "B36/S23History"),
        ("B3/S23Super", "LifeSuper"),
        ("b2s34h super", "B2/S34HSuper"),
        ("StateInvestigator", "LifeInvestigator"),
        ("tlifeInvestigator", "B3/S2-i34qInvestigator"),
        ("MAPAAD//wHistory", "MAPAAD//wHistory"),
        ("w110", "W110"),
        ("W000", "W0"),
        ("R2,C0,M1,S3..5,B2..3,Nb", "R2,C2,S2-4,B2-3,NB"),
        ("Hash:T40", "R2,C2,S4-6,B5-6,N#:T40,40"),
        ("R2,C2,S4,B6,N@03DDEFh", "R2,C2,S4,B6,N@03ddefH"),
        ("R1,C0,M1,S3..4,B4..4,NG", "R1,C2,S3-4,B4,NG"),
        ("R1,C2,S2,B3,NW010283010800000000", "R1,C2,S2,B3,NW010283010800000000"),
        ("R1,C2,S2,B3,NW010283018000000000", "R1,C2,S2,B3,NW12b100000"),
        ("R1,C4,S6-11,B4,NW111101111,A201H", "R1,C4,S6-11,B4,NW111101111,a201H"),
        ("Life:t30+35,20", "B3/S23:T30+5,20"),
        ("Life:T30,20-2", "B3/S23:T30,20-2"),
        ("Life:K30,20", "B3/S23:K30,20*"),
        ("Life:K30*+3,20", "B3/S23:K30*+1,20"),
        ("Life:K31*+1,20", "B3/S23:K31*,20"),
        ("Life:S30,30", "B3/S23:S30"),
        ("Life:T0,1", "B3/S23:T0,1"),
        ("Life:P0,0", "B3/S23"),
    ] {
        assert_eq!(text.parse::<RuleSpec>().unwrap().to_string(), canonical, "{text}");
    }
}

#[test]
fn a_typo_is_explained() {
    for (text, explanation) in [
        ("", "Type a rule"),
        ("B3/S239", "only 8 neighbours"),
        ("B3/S2x", "“x” is not one of the letters that can follow 2"),
        ("B3\\S23", "“\\” does not belong"),
        ("B2/S37H", "only 6 neighbours"),
        ("B3/B23", "B twice"),
        ("323", "Put B before"),
        ("345/2/4/5", "birth, survival and perhaps"),
        ("345/2/257", "from 2 to 256"),
        ("345/02/4", "only with two states"),
        ("/2/3History", "can end in History"),
        ("BoscoSuper", "can end in Super"),
        ("B03/S23Investigator", "only with two states"),
        ("W111", "an even number"),
        ("W256", "from 0 to 254"),
        ("R2,C2,S3,B3,N@fff", "6 hexadecimal digits"),
        ("R1,C2,S3,B3,NW1111", "9 hexadecimal digits"),
        ("R1,C3,S3,B3,NW111101111,01", "3 hexadecimal digits, one for each state"),
        ("R1,C2,S3,B4,NW12b000000", "add up to 3 at most"),
        ("R1,C2,S3,B7,NW111101110,11", "Birth with no neighbours"),
        ("R129,C2,S3,B3,NG", "from 1 to 128"),
        ("b2s345c4", "could be a number of states"),
        ("MAPAAD", "86, 22 or 6"),
        ("R501,C0,M1,S3..4,B3..3,NM", "from 1 to 500"),
        ("R2,C0,M1,S3..99,B3..3,NM", "only 24 neighbours"),
        ("R2,C2,S3,B3,NQ", "“Q” is not a neighbourhood"),
        ("r2b60s0000f0", "6 hexadecimal digits"),
        ("r9b60sf0", "from 1 to 5"),
        ("B3/S23 rake", "“rake” is no part"),
        ("B3/S23 fossil", "“fossil” is no part"),
        ("B3/S2V3", "“3” does not belong"),
        ("Hex_Life", "“Hex Life” or “HexLife”"),
        ("16Life", "no such name"),
        ("R2,C2,S5-3,B3", "looks like"),
        ("MossGarden7", "“MossGarden7” is not a rule"),
        ("B3/S23:Q30,20", "“:Q30,20” is not a board"),
        ("B3/S23:T30+5,20+1", "is not a board"),
        ("B3/S23:T30,+5", "is not a board"),
        ("B3/S23:S30,20", "are the same"),
        ("B3/S23:K0,20", "endless side"),
        ("B3/S23:P20,2000000001", "from 1 to 2,000,000,000"),
        ("Bosco:S100", "not with shifted or twisted edges"),
    ] {
        let error = text.parse::<RuleSpec>().unwrap_err().to_string();
        assert!(error.contains(explanation), "{text}: {error}");
    }
}

#[test]
fn a_family_that_we_lack_is_named() {
    for (texts, family) in [
        ("Critters MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "Margolus"),
        ("PCA_4", "partitioned"),
        ("B3/S23|B2/S", "alternating"),
        ("B45/S34L B1/S12LE B4X/S9YZLV 34/45/3L R2,C2,S3,B3,NL R1,C2,S3,B3,N@ffL", "triangular"),
        ("B1/S12HT", "tripod"),
        ("3D5..7/6", "three-dimensional"),
        ("b3s23f0k4l1", "BSFKL"),
        ("b2sd b2s3dp", "deficient"),
        ("b3s23d0-1-1", "Extended Generations"),
        ("b3s23fc b3s23v2", "isotropic rules of range 2"),
        ("Sand-Margolus-emulated", "a rule table needs its .rule file"),
    ] {
        for text in texts.split(' ') {
            let error = text.parse::<RuleSpec>().unwrap_err().to_string();
            assert!(error.contains(family), "{text}: {error}");
        }
    }
    for text in ["B3/S23WireWorld", "B3/S23Normal"] {
        let error = text.parse::<RuleSpec>().unwrap_err().to_string();
        assert!(!error.contains("deficient") && !error.contains("triangular"), "{error}");
    }
}

fn named_rules() -> Vec<(String, String)> {
    ron::from_str(include_str!("../../assets/rule-names.ron")).unwrap()
}

#[test]
fn every_name_gives_its_rule_or_names_the_family_that_we_lack() {
    let mut running = 0;
    for (name, notation) in named_rules() {
        match notation.parse::<Rule>() {
            Ok(rule) => {
                assert_eq!(name.parse(), Ok(rule), "{name}");
                running += 1;
            }
            Err(_) => {
                let error = name.parse::<Rule>().unwrap_err().to_string();
                assert!(error.contains("It does not have"), "{name}: {error}");
            }
        }
    }
    assert!(running >= 350, "{running}");
}

#[test]
fn a_longer_name_is_not_taken_for_the_one_that_it_starts_with() {
    for (name, _) in named_rules() {
        for more in [" 77", "77", "q", " deluxe", "_v9", "---", " 3o"] {
            assert!(format!("{name}{more}").parse::<Rule>().is_err(), "{name}{more}");
        }
    }
}

/// Files and scripts that use these names must go on meaning the same.
#[test]
fn the_names_of_the_first_release_keep_their_meaning() {
    for (names, canonical) in [
        ("life conway conwayslife conwaylife gameoflife conwaysgameoflife", "B3/S23"),
        ("2x2", "B36/S125"),
        ("34life", "B34/S34"),
        ("amoeba", "B357/S1358"),
        ("anneal", "B4678/S35678"),
        ("antilife", "B0123478/S01234678"),
        ("assimilation", "B345/S4567"),
        ("coagulations", "B378/S235678"),
        ("coral", "B3/S45678"),
        ("dayandnight daynight", "B3678/S34678"),
        ("diamoeba", "B35678/S5678"),
        ("dotlife", "B3/S023"),
        ("drylife", "B37/S23"),
        ("eightlife", "B3/S238"),
        ("flock", "B3/S12"),
        ("fredkin", "B1357/S02468"),
        ("gnarl", "B1/S1"),
        ("highlife", "B36/S23"),
        ("honeylife", "B38/S238"),
        ("inverselife", "B0123478/S34678"),
        ("lifewithoutdeath lwod flakes", "B3/S012345678"),
        ("livefreeordie", "B2/S0"),
        ("longlife", "B345/S5"),
        ("lowlife", "B3/S13"),
        ("maze", "B3/S12345"),
        ("mazectric", "B3/S1234"),
        ("morley move", "B368/S245"),
        ("pedestrianlife", "B38/S23"),
        ("pseudolife", "B357/S238"),
        ("replicator", "B1357/S1357"),
        ("seeds", "B2/S"),
        ("serviettes persianrugs", "B234/S"),
        ("stains", "B3678/S235678"),
        ("vote", "B5678/S45678"),
        ("walledcities", "B45678/S2345"),
        ("justfriends", "B2-a/S12"),
        ("tlife", "B3/S2-i34q"),
        ("banners", "2367/3457/5"),
        ("bloomerang", "234/34678/24"),
        ("briansbrain", "/2/3"),
        ("burst", "0235678/3468/9"),
        ("caterpillars", "124567/378/4"),
        ("fireworks", "2/13/21"),
        ("frogs", "12/34/3"),
        ("lava", "12345/45678/8"),
        ("nova", "45678/2478/25"),
        ("spirals", "2/234/5"),
        ("starwars", "345/2/4"),
        ("sticks", "3456/2/6"),
        ("transers", "345/26/5"),
        ("bosco boscosrule bugs", "R5,C0,M1,S34..58,B34..45,NM"),
        ("bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"),
        ("globe", "R8,C0,M0,S163..223,B74..252,NM"),
        ("majority", "R4,C0,M1,S41..81,B41..81,NM"),
        ("modernart", "R10,C255,M1,S2..3,B3..3,NM"),
        ("waffle", "R7,C0,M1,S100..200,B75..170,NM"),
    ] {
        for name in names.split(' ') {
            assert_eq!(name.parse::<Rule>().unwrap().to_string(), canonical, "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_canonical_spelling_reads_back(rule in prop_oneof![1 => any_rule(), 6 => any_family()], grid in prop::option::of(any_surface())) {
        let spec = RuleSpec { rule, grid };
        prop_assume!(Setup::from(spec.clone()).check().is_ok());
        prop_assert_eq!(spec.to_string().parse(), Ok(spec));
    }

    #[test]
    fn any_hexadecimal_rule_reads_back(text in "(g[3-9])?r5b[0-9a-f]{30}s[0-9a-f]{30}z?") {
        let rule = text.parse::<Rule>().unwrap();
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }

    #[test]
    fn any_text_is_a_rule_or_gets_a_reason(text in "[BSbs/_:TP,0-9 ש+-]{0,12}") {
        let said = text.parse::<RuleSpec>().map_or_else(|error| error.to_string(), |spec| spec.to_string());
        prop_assert!(said.len() >= "B/S".len());
    }
}
