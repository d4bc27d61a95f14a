// The part of the JDK that the page has. A class must be defined after those that it extends.
import "./objects.js";
import "./exceptions.js";
import "./functions.js";
import "./collection.js";
import "./strings.js";
import "./boxes.js";
import "./math.js";
import "./lists.js";
import "./queues.js";
import "./maps.js";
import "./hash-maps.js";
import "./tree-map.js";
import "./sets.js";
import "./utilities.js";
import "./streams.js";
import "./input.js";
import "./output.js";
import "./system.js";

export { J } from "../runtime/objects.js";
export { definitions } from "./define.js";
