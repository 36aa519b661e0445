import RingImaging
import RingMotion

/// What each stage found in a recording, for `ringcheck-dev` to draw and explain.
///
/// It is filled on one thread, and may be read once the search has returned.
package final class Trace: @unchecked Sendable {
  /// One distinct frame.
  package struct Frame {
    package let time: Double
    /// The width over the height of what was searched. Any stretch is taken out of it, and of all that is traced.
    package let aspect: Double?
    /// Where shapes changed.
    package let changes: [PixelRect]
    package let detections: [(detection: Detection, track: Int, contrast: Float)]
  }

  package private(set) var frames: [Frame] = []
  package private(set) var rests: [Rest] = []
  package private(set) var pairings: [(pairing: Pairing, isChosen: Bool)] = []

  package init() {}

  func record(_ snapshot: Snapshot, changes: ChangeMap, workingScale: Float) {
    let scale: Int = Int(workingScale)
    frames.append(
      Frame(
        time: snapshot.time,
        aspect: snapshot.picture.map { Double($0.picture.width) / Double($0.picture.height) },
        changes: changes.reshapedAreas(gapPx: 0).map {
          PixelRect(x: $0.x * scale, y: $0.y * scale, width: $0.width * scale, height: $0.height * scale)
        },
        detections: snapshot.sightings.map {
          ($0.observation.detection, $0.hold.track, $0.observation.appearance.contrast)
        }))
  }

  func record(_ rest: Rest) { rests.append(rest) }

  func record(_ judged: [Pairing], chosen: [Pairing]) {
    pairings += judged.map { pairing in
      (pairing, chosen.contains { $0.departure == pairing.departure && $0.arrival == pairing.arrival })
    }
  }
}
