//! What is counted for Prometheus.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, u16); 1], Counter>,
    request_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    move_seconds: Histogram,
    sockets: Gauge,
    connections: Gauge,
    matches: Gauge,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("parlor");
        let to = &mut registry;
        let seconds = || Histogram::new(exponential_buckets(0.000_5, 2.0, 14));
        Self {
            requests: add(to, "http_requests", "Requests answered, by status", Family::default()),
            request_seconds: add(to, "http_request_seconds", "Time to answer a request", seconds()),
            refusals: add(to, "refusals", "Requests and frames refused, by code", Family::default()),
            move_seconds: add(to, "move_seconds", "Time until a move sent to the API is on disk", seconds()),
            sockets: add(to, "sockets", "Open WebSockets", Gauge::default()),
            connections: add(to, "connections", "Open HTTP connections", Gauge::default()),
            matches: add(to, "matches_in_memory", "Matches that are loaded", Gauge::default()),
            registry,
        }
    }

    pub(crate) fn count_request(&self, status: StatusCode, took: Duration) {
        self.requests.get_or_create(&[("status", status.as_u16())]).inc();
        self.request_seconds.observe(took.as_secs_f64());
    }

    pub(crate) fn count_refusal(&self, code: &str) {
        self.refusals.get_or_create(&[("code", code.to_owned())]).inc();
    }

    /// All of them as text, with these sockets, connections and matches.
    pub(crate) fn export(&self, now: [usize; 3]) -> Result<String, std::fmt::Error> {
        for (gauge, count) in [&self.sockets, &self.connections, &self.matches].into_iter().zip(now) {
            gauge.set(count as i64);
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }

    pub(crate) fn count_move(&self, took: Duration) {
        self.move_seconds.observe(took.as_secs_f64());
    }
}
