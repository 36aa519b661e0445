import RingImaging
import RingMotion
import RingTracking

/// Chooses what to picture of each stage, and draws it.
struct StageSheets {
  /// These bound the time and the memory on a long or busy recording.
  private static let maxFrames: Int = 96
  private static let maxRests: Int = 96
  private static let maxPairings: Int = 24
  private static let framesPerPairing: Int = 16
  private static let cellsPerSheet: Int = 24
  /// A track's line reaches back this long.
  private static let trailSeconds: Double = 0.5
  private static let mark: RGBColour = RGBColour(hex: 0xFF2D95)
  private static let faintMark: RGBColour = RGBColour(hex: 0xF59E0B)
  private static let trackColours: [RGBColour] = [0xFF2D95, 0x22C55E, 0x2F8CFF, 0xF59E0B, 0xA855F7, 0xEF4444]
    .map(RGBColour.init(hex:))

  private let record: StageRecord
  private let frames: [Trace.Frame]
  private let rests: [Rest]
  /// Places in the record's pairings.
  private let pairings: [Int]

  /// - Parameter wanted: A pairing to draw, however poor its link.
  init(of record: StageRecord, wanted: Int?) {
    func rank(_ index: Int) -> (Int, Double) {
      (
        index == wanted ? 2 : record.pairings[index].isChosen ? 1 : 0,
        record.pairings[index].pairing.link.score
      )
    }
    self.record = record
    frames = record.frames.thinned(to: Self.maxFrames)
    rests = record.rests.thinned(to: Self.maxRests)
    pairings = Array(record.pairings.indices.sorted { rank($0) > rank($1) }.prefix(Self.maxPairings))
  }

  /// How much of the record is drawn.
  var summary: String {
    "\(frames.count) of \(record.frames.count) distinct frames, \(rests.count) of \(record.rests.count) rests "
      + "and \(pairings.count) of \(record.pairings.count) pairings"
  }

  /// The moments that `draw` needs a tile of.
  var times: Set<Double> {
    let inFlight: [Double] = pairings.flatMap { index in
      let flight: Flight = record.pairings[index].pairing.contest.flight
      return Self.shownFrames(of: flight).map { flight.frames[$0].time }
    }
    return Set(frames.map(\.time) + rests.map(\.solid.middle) + inFlight)
  }

  /// Hands over each sheet, with a name for it, as soon as it is drawn.
  func draw(on tiles: [Double: Tile], save: (String, RGBImage) throws -> Void) throws {
    func cell(at time: Double, caption: String? = nil, _ paint: (inout Tile) -> Void) -> ContactSheet.Cell? {
      guard var tile: Tile = tiles[time] else { return nil }
      paint(&tile)
      return (tile.image, caption ?? "\(time.text) s")
    }
    func saveSheets(_ name: String, _ cells: [ContactSheet.Cell]) throws {
      for (page, start) in stride(from: 0, to: cells.count, by: Self.cellsPerSheet).enumerated() {
        let shown: [ContactSheet.Cell] = Array(cells[start...].prefix(Self.cellsPerSheet))
        try save("\(name)-\(page + 1)", ContactSheet(cells: shown).image)
      }
    }
    let painters: [(name: String, paint: (Trace.Frame, inout Tile) -> Void)] = [
      ("changes", drawChanges), ("detections", drawDetections), ("tracks", drawTracks),
    ]
    for (name, paint) in painters {
      try saveSheets(name, frames.compactMap { frame in cell(at: frame.time) { paint(frame, &$0) } })
    }
    let restCells: [ContactSheet.Cell] = rests.compactMap { rest in
      cell(at: rest.solid.middle, caption: "\(rest.track)   \(rest.since.text)-\(rest.until.text) s") {
        $0.outline(rest.pose, colour: Self.colour(ofTrack: rest.track), lineWidthPx: 3)
      }
    }
    try saveSheets("rests", restCells)
    for index in pairings {
      let contest: Contest = record.pairings[index].pairing.contest
      let cells: [ContactSheet.Cell] = Self.shownFrames(of: contest.flight).compactMap { frame in
        cell(at: contest.flight.frames[frame].time) { drawPaths(contest.paths, in: frame, on: &$0) }
      }
      let header: RGBImage = PairingPanel(judged: record.pairings[index]).image
      try save("pairing-\(index + 1)", ContactSheet(cells: cells, header: header).image)
    }
  }

  private func drawChanges(in frame: Trace.Frame, on tile: inout Tile) {
    for area in frame.changes { tile.outline(Pose(area), colour: Self.mark, lineWidthPx: 1) }
  }

  private func drawDetections(in frame: Trace.Frame, on tile: inout Tile) {
    for (detection, _, _) in frame.detections {
      tile.outline(
        detection.pose, colour: detection.isClear ? Self.mark : Self.faintMark,
        lineWidthPx: detection.isClear ? 2 : 1)
    }
  }

  private func drawTracks(in frame: Trace.Frame, on tile: inout Tile) {
    let recent: [Trace.Frame] = record.frames.filter {
      (frame.time - Self.trailSeconds...frame.time).contains($0.time)
    }
    for (detection, track, _) in frame.detections {
      let colour: RGBColour = Self.colour(ofTrack: track)
      let trail: [Pose] = recent.compactMap { $0.detections.first { $0.track == track }?.detection.pose }
      tile.joinCentres(of: trail, colour: colour)
      tile.outline(detection.pose, colour: colour)
      tile.label(detection.pose, "\(track)", colour: colour)
    }
  }

  private func drawPaths(_ paths: FlightPaths, in frame: Int, on tile: inout Tile) {
    for role in Track.Role.all {
      guard let pose: Pose = paths[role][frame]?.pose else { continue }
      tile.outline(pose, colour: role.colour, lineWidthPx: role.lineWidthPx)
    }
  }

  private static func colour(ofTrack track: Int) -> RGBColour { trackColours[track % trackColours.count] }

  private static func shownFrames(of flight: Flight) -> [Int] {
    Array(flight.frames.indices).thinned(to: framesPerPairing)
  }
}

extension Array {
  /// At most `limit` elements, evenly spread, with the first and the last. `limit` must be 2 or more.
  fileprivate func thinned(to limit: Int) -> [Element] {
    count <= limit ? self : (0..<limit).map { self[$0 * (count - 1) / (limit - 1)] }
  }
}
