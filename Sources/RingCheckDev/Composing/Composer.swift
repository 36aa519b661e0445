import Foundation
import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import RingVideo

/// Cuts heroes out of labelled recordings, and flies them again over real pages, truly or falsely.
struct Composer: Sendable {
  /// A recording gives the pictures of this many flights at most, each with no more than this many pixels.
  private static let maxFlightCount: Int = 6
  private static let maxAreaPx: Int = 500_000
  /// This share of the pictures comes from public apps, if there are any.
  private static let wildShare: Double = 0.8
  /// A sheet shows this many frames of each flight, and this many flights side by side.
  private static let sheetCounts: (frames: Int, flights: Int) = (7, 2)

  /// One recording's pictures.
  private struct Source: Sendable {
    let fold: Int
    let isFromTheWild: Bool
    let flights: [RestingPictures]
  }

  private let sources: [Source]
  private let seed: Int

  init(_ recordings: [(label: LabelledRecording, video: URL)], seed: Int) throws {
    self.seed = seed
    sources = try recordings.concurrentMap { label, video in
      Source(
        fold: Example.fold(ofApp: label.appName), isFromTheWild: label.isFromTheWild,
        flights: try Self.pictures(of: label, video: video))
    }.filter { !$0.flights.isEmpty }
    guard !sources.isEmpty else { throw DevError(message: "no label in those folders has a transition") }
  }

  /// The same number always gives the same flight. All its pictures come from one fold of apps.
  func flight(numbered number: Int) -> ComposedFlight {
    var random = SeededRandom(seed: seed << 32 + number)
    let kind: HeroMotion.Kind = random.pick(weighted: [
      .scale: 50, .jump: 2.5, .blink: 1.5, .slide: 8, .halfFixed: 8, .crossfade: 3.5, .ride: 14,
      .zoomFade: 2.5,
      .vanish: 1, .swap: 2, .snap: 4.5, .steps: 0.7, .partial: 4, .skip: 1.8, .short: 2.5, .cut: 3.5,
      .sheet: 3, .late: 2, .pop: 0.7, .twin: 2.2, .sibling: 1.3, .encore: 0.5,
    ])
    while true {
      let fold: Int = random.pick(sources).fold
      if let stage = Stage(random: &random, source: { pictures(of: $0, inFold: fold, random: &$1) }),
        let flight = ComposedFlight(kind, on: stage, fold: fold, random: &random)
      {
        return flight
      }
    }
  }

  /// Some frames of each of the first flights, with the named rectangles on the first and the last.
  func writeSheet(count: Int, to file: URL) throws {
    let cells: [ContactSheet.Cell] = try (0..<count).map(flight).flatMap { flight in
      try (0..<Self.sheetCounts.frames).map { step -> ContactSheet.Cell in
        let index: Int = step * (flight.frames.count - 1) / (Self.sheetCounts.frames - 1)
        var tile = try Tile(of: flight.frames[index].pyramid.finest, longSidePx: 128)
        if step == 0 || step == Self.sheetCounts.frames - 1 {
          tile.outline(
            step == 0 ? flight.given.from : flight.given.to, colour: Track.Role.whole.colour, lineWidthPx: 1)
        }
        return (tile.image, step == 0 ? flight.name : step == 1 && flight.answers == [nil] ? "no flight" : "")
      }
    }
    let sheet = ContactSheet(cells: cells, maxColumnCount: Self.sheetCounts.frames * Self.sheetCounts.flights)
    try Data(encodePNG(sheet.image)).write(to: file, options: .withoutOverwriting)
  }

  private func pictures(of kind: RestingPictures.Kind?, inFold fold: Int, random: inout SeededRandom)
    -> RestingPictures
  {
    let inFold: [Source] = sources.filter { $0.fold == fold }
    let ofKind: [Source] = inFold.filter { kind == nil || $0.flights[0].kind == kind }
    let wanted: [Source] = ofKind.filter { [isWild = random.chance(Self.wildShare)] in
      $0.isFromTheWild == isWild
    }
    return random.pick(random.pick([wanted, ofKind].first { !$0.isEmpty } ?? inFold).flights)
  }

  private static func pictures(of label: LabelledRecording, video: URL) throws -> [RestingPictures] {
    let flights: [LabelledRecording.Flight] = label.routes.prefix(maxFlightCount).compactMap { route in
      label.transitions.first { $0.route == route }
    }
    guard !flights.isEmpty else { return [] }
    let spans: [(route: Route, span: ClosedRange<Double>)] = flights.map {
      ($0.route, label.span(of: $0, leadSeconds: 0.1, settlingSeconds: 0.2))
    }
    let kind: RestingPictures.Kind = label.soughtShapes.map { $0 == [.ring] ? .ring : .box } ?? .ink
    let pool = PicturePool()
    var all: [RestingPictures] = []
    try RecordingFootage(source: .file(video.path), threadCount: 1).forEachFlight(of: spans) {
      index, frames in
      let pictures: [Pyramid] = [frames[0], frames[frames.count - 1]].map { frame in
        let count: Int = frame.pyramid.levels.count { $0.picture.width * $0.picture.height > maxAreaPx }
        return frame.pyramid.compacted(droppingLevels: count, pool: pool)
      }
      let rests: [Pose] = [flights[index].from.pose, flights[index].to.pose]
      let order: [Int] = rests[0].diameter < rests[1].diameter ? [0, 1] : [1, 0]
      all.append(
        RestingPictures(kind: kind, pictures: order.map { pictures[$0] }, rests: order.map { rests[$0] }))
    }
    return all
  }
}
