// npm runs this before packing and after cloning a git URL, where nothing is built yet.
import { installAndBuild } from './lib/project.mjs'

installAndBuild()
