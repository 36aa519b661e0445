import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import RingSearch

/// A few drawn flights for which training stores its outputs. A test maps and reads them again, so it fails if the
/// map or the network has changed and the weights have not.
enum ReferenceFlights {
  static func maps() -> [FlightMap] {
    [Scene.small(.scale), .smallBox(.slideCrossfade), .smallRecropped(.scale), .smallText(.crossfade)].map {
      scene in
      let (pool, truth): (PicturePool, TrueTransition) = (PicturePool(), scene.namedTruth[0])
      let route = Route(from: truth.from.bounds, to: truth.to.bounds)
      let frames: [TimedPyramid] = scene.frames().map {
        TimedPyramid(time: $0.time, pyramid: Pyramid(of: $0.picture, pool: pool))
      }
      return FlightMap(route, frames: frames.distinct(along: route))
    }
  }

  static let measuresPath: String = "models/measures.json"

  /// What the linear models are told of the likeliest pair, in a few scenes, found and named.
  static func measures() throws -> [[Double]] {
    try [Scene.small(.slideCrossfade), .smallRecropped(.scale)].flatMap { scene in
      let log = SearchLog(for: [.shapes([.ring, .box]), .element(scene.namedElements[0])])
      try SearchLog.run([log], on: scene.footage())
      return log.steps.map {
        ($0.judged.first?.pair.features.values ?? []) + ($0.linkFeatures.first?.values ?? [])
      }
    }
  }

  static func measuresText() throws -> String {
    "[\n" + (try measures()).map { "[\($0.map(\.text).joined(separator: ", "))]" }.joined(separator: ",\n")
      + "\n]\n"
  }

  static func examples() -> [Example] { maps().map { Example($0, name: "reference", fold: 0, answers: []) } }
}
