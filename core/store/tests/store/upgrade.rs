//! From format 1 to the present one. That real matches play on is tested with the binary.

use std::path::Path;

use parlor_store::{Error, FORMAT, Store};
use serde_json::{Value, json};

use crate::support::*;

const SCHEMA: &str = include_str!("../../src/migrations/1.sql");
/// Matches against level 3 that were won, lost, drawn and helped; an open one; a challenge; and a review.
const ROWS: &str = r#"
    INSERT INTO players VALUES ('ann', 'Ann', 'active', 0), ('bob', 'Bob', 'active', 0);
    INSERT INTO matches SELECT column1, 'm' || column1, 'gomoku', 1, '{}', column2, NULL, 1000, '', 0, column3, '' FROM (VALUES
        (1, '{"opponent":"bot:3","chance":1,"pool":"p"}', '{"seats":[{"computer":3},{"player":{"id":"ann"}}],"end":{"result":"win","winner":1}}'),
        (2, '{"opponent":"bot:3","chance":1,"pool":"p"}', '{"seats":[{"player":{"id":"ann"}},{"computer":3}],"end":{"result":"win","winner":1}}'),
        (3, '{"opponent":"bot:3","chance":1,"pool":"p"}', '{"seats":[{"player":{"id":"ann"}},{"computer":3}],"end":{"result":"draw","winner":null}}'),
        (4, '{"opponent":"bot:3","chance":1,"pool":"p"}', '{"seats":[{"player":{"id":"ann"}},{"computer":3}],"end":{"result":"win","winner":0}}'),
        (5, '{"opponent":"open","chance":1}', '{"seats":[{"player":{"id":"ann"}},{"player":{"id":"bob"}}],"end":{"result":"win","winner":0}}'),
        (6, '{"opponent":"player:bob","chance":18446744073709551615,"pool":"p","expires":5000}', '{"seats":[null,{"player":{"id":"ann"}}]}')
    ) AS old;
    INSERT INTO participants VALUES ('ann', 1, 0, 9), ('ann', 2, 0, -9), ('ann', 3, 0, 0), ('ann', 4, 0, NULL), ('ann', 5, 0, NULL),
        ('ann', 6, 1, NULL), ('bob', 6, 1, NULL);
    INSERT INTO events (match_id, seq, previous, at, body) VALUES (1, 1, 0, 0, '{"rematch":{"id":"m2"}}');
    INSERT INTO notes VALUES ('review', 'm5', '[]'), ('host', 'secret', 's');"#;

fn write_format_1(path: &Path) -> rusqlite::Connection {
    let schema =
        SCHEMA.replace("SERIAL_KEY", "INTEGER PRIMARY KEY").replace("BIGINT_KEY", "INTEGER PRIMARY KEY");
    let marks = "PRAGMA journal_mode = WAL; PRAGMA application_id = 0x50726c72; PRAGMA user_version = 1;";
    let file = rusqlite::Connection::open(path).unwrap();
    file.execute_batch(&[marks, &schema, ROWS].concat()).unwrap();
    file
}

/// The format and the number of matches, as format 1 would read them.
fn as_format_1(path: &Path) -> rusqlite::Result<(i64, i64)> {
    let query = "SELECT user_version, (SELECT count(terms) FROM matches) FROM pragma_user_version";
    rusqlite::Connection::open(path)?.query_row(query, [], |row| row.try_into())
}

#[tokio::test]
async fn what_format_1_implied_is_stated_once_by_processes_that_start_together() {
    let database = Database::fresh().await;
    match &database {
        Database::File(folder) => drop(write_format_1(&folder.path().join("parlor.db"))),
        Database::Postgres(url) => {
            let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
            tokio::spawn(connection);
            let schema = SCHEMA
                .replace("SERIAL_KEY", "BIGSERIAL PRIMARY KEY")
                .replace("BIGINT_KEY", "BIGINT PRIMARY KEY");
            let schema = schema.replace(" TEXT", " TEXT COLLATE \"C\"").replace(" WITHOUT ROWID", "");
            let marks =
                "CREATE TABLE parlor_format (format BIGINT NOT NULL); INSERT INTO parlor_format VALUES (1);";
            client.batch_execute(&[marks, &schema, ROWS].concat()).await.unwrap();
        }
    }
    let [store, ..] = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| database.open())).map(|it| it.join().unwrap())
    });
    let records =
        "SELECT player || ' ' || game || ' ' || level || ' ' || wins || draws || losses FROM level_records";
    assert_eq!(texts(&store, records).await, ["ann gomoku 3 111"]);
    let seats = "SELECT player || ' ' || duel || seated || public FROM participants WHERE match_id > 3 ORDER BY match_id, player";
    assert_eq!(texts(&store, seats).await, ["ann 010", "ann 011", "ann 110", "bob 100"]);
    assert_eq!(texts(&store, "SELECT public_id || body FROM reviews").await, ["m5[]"]);
    assert_eq!(texts(&store, "SELECT name FROM notes").await, ["secret"]);
    let conditions = texts(&store, "SELECT conditions FROM matches ORDER BY id").await;
    let conditions: Vec<Value> = conditions.iter().map(|it| it.parse().unwrap()).collect();
    assert_eq!(
        [&conditions[0]["stakes"], &conditions[4]["stakes"], &conditions[4]["audience"]],
        ["record", "nothing", "public"]
    );
    let challenge = json!({
        "audience": "link", "stakes": "rating", "reserved": ["bob", null], "chance": u64::MAX,
        "allows": {"takebacks": true, "hints": false, "calling_off": true, "rematch": true},
        "waits": {"seat": 4_000, "first_move": 86_400_000, "unplayed": 604_800_000},
    });
    assert_eq!(conditions[5], challenge);
    assert_eq!(conditions[1]["waits"]["unplayed"], Value::Null, "another match links to it");
    assert_eq!(create(&store, "later").await.key(), 7);
}

#[test]
fn an_upgrade_waits_for_the_old_server_to_stop_and_keeps_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let (path, copy) = (folder.path().join("parlor.db"), folder.path().join("parlor.db.format-1"));
    let old_server = write_format_1(&path);
    assert!(matches!(Store::open_file(&path), Err(Error::InUse)));
    assert!(as_format_1(&path) == Ok((1, 6)) && !copy.exists());
    drop(old_server);

    drop(Store::open_file(&path).unwrap());
    assert_eq!((as_format_1(&copy), folder.path().read_dir().unwrap().count()), (Ok((1, 6)), 2));
    let format =
        rusqlite::Connection::open(&path).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0));
    assert_eq!(format, Ok(FORMAT));
    #[cfg(unix)]
    assert_eq!([&path, &copy].map(|file| crate::file::mode(file)), [0o600; 2]);
}

#[test]
fn an_upgrade_that_fails_near_its_end_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parlor.db");
    write_format_1(&path).execute_batch("CREATE TABLE reviews (in_the_way)").unwrap();
    assert!(Store::open_file(&path).unwrap_err().to_string().contains("reviews"));
    assert_eq!(as_format_1(&path), Ok((1, 6)));
    rusqlite::Connection::open(&path).unwrap().execute_batch("DROP TABLE reviews").unwrap();
    Store::open_file(&path).unwrap();
}
